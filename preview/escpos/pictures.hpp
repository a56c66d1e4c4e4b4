#pragma once

#include "preview/escpos/printer.hpp"

namespace mazespool::preview::virtual_printer {

// The commands that carry dots.

void define_characters(Printer& printer, Parameters p);     // ESC &
void column_picture(Printer& printer, Parameters p);        // ESC *
void raster_picture(Printer& printer, Parameters p);        // GS v
void download_picture(Printer& printer, Parameters p);      // GS *
void print_downloaded(Printer& printer, Parameters p);      // GS /
void barcode(Printer& printer, Parameters p);               // GS k
void function_command(Printer& printer, Parameters p);      // GS (
void long_function_command(Printer& printer, Parameters p); // GS 8

} // namespace mazespool::preview::virtual_printer
