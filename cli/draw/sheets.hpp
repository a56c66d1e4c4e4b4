#pragma once

#include "cli/draw/print_command.hpp"
#include "cli/invocation.hpp"
#include "preview/inspect.hpp"
#include "renderers/draw_job.hpp"

#include <string>
#include <vector>

namespace mazespool::cli {

/// Sheets to show or to save.
struct Sheets {
  spec::Model model;
  /// How many there are, and the place of the first that was drawn, from 0.
  int count = 1;
  int first = 0;
  /// The device's bytes for each that was drawn.
  std::vector<std::string> streams;
  std::vector<spec::MazeRecord> mazes;
  /// For an office printer that was asked for PNG or SVG, and for strokes: a file for each page.
  std::vector<std::string> pages;
  /// The command that prints these very mazes; empty if no printer here can.
  std::string command;
};

/// Which sheets are wanted, and how an office printer's are to come.
struct Selection {
  spec::PageFormat format = spec::PageFormat::pdf;
  renderers::PageRange range;
  /// A plotter's sheets are wanted as SVG of strokes.
  bool as_strokes = false;
};

Sheets make_sheets(const Invocation& invocation, const Settings& settings, const Target& target,
                   const Selection& selection = {});

/// `fetch` gets the job's content with the bytes of some of its sheets.
Sheets stored_sheets(const std::function<api::JobContent(api::SheetRange)>& fetch,
                     const Selection& selection);

/// Writes one file, or several as maze-1.png, maze-2.png... Returns their paths.
std::vector<std::string> write_numbered(const std::string& path,
                                        const std::vector<std::string>& files);

/// What became of the sheets.
struct Outcome {
  std::vector<std::string> files;
  preview::Estimate estimate;
  /// With the sheet of each, from 1.
  std::vector<std::pair<int, preview::Fault>> faults;
  /// The daemon would not take one of the streams.
  bool unprintable = false;
};

/// Tells of the files written, the faults, the estimate and the command that prints the sheets.
void report_sheets(const Invocation& invocation, const Sheets& sheets,
                   std::vector<std::string> files);

} // namespace mazespool::cli
