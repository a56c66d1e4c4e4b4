// Debian 12's liborcus reads nothing from the files of programs that write their text inline, as
// many schools' do. So the cells are taken from its archive here.

#include "cli/convert/convert.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>

#include <sstream>

namespace mazespool::cli {
namespace {

using Xml = boost::property_tree::ptree;

/// Empty if there is none. liborcus 0.18 changed the call.
std::vector<unsigned char> read_entry(const auto& archive, const std::string& name) {
  std::vector<unsigned char> bytes;
  if constexpr (requires { archive.read_file_entry(name, bytes); }) {
    archive.read_file_entry(name, bytes);
  } else {
    for (std::size_t index = 0; index < archive.get_file_entry_count(); ++index) {
      if (archive.get_file_entry_name(index) == name) {
        return archive.read_file_entry(name);
      }
    }
  }
  return bytes;
}

Xml read_part(const orcus::zip_archive& archive, const std::string& name) {
  Xml part;
  if (std::vector<unsigned char> bytes = read_entry(archive, name); !bytes.empty()) {
    std::istringstream text(std::string(bytes.begin(), std::ranges::find(bytes, 0)));
    read_xml(text, part);
  }
  return part;
}

/// At any depth, and with any prefix. Hints for pronouncing a text are not part of it.
void collect(const Xml& parent, const std::string& name, std::vector<const Xml*>& found) {
  for (const auto& [tag, child] : parent) {
    if (tag == name || tag.ends_with(':' + name)) {
      found.push_back(&child);
    } else if (!tag.ends_with("rPh") && tag != "<xmlattr>") {
      collect(child, name, found);
    }
  }
}

std::vector<const Xml*> elements(const Xml& parent, const std::string& name) {
  std::vector<const Xml*> found;
  collect(parent, name, found);
  return found;
}

std::string attribute(const Xml& element, const std::string& name) {
  return element.get("<xmlattr>." + name, "");
}

std::string text_in(const Xml& parent, const std::string& name) {
  std::string text;
  for (const Xml* run : elements(parent, name)) {
    text += run->data();
  }
  return text;
}

std::string part_of(const orcus::zip_archive& archive, const Xml& sheet) {
  const Xml relations = read_part(archive, "xl/_rels/workbook.xml.rels");
  for (const Xml* relation : elements(relations, "Relationship")) {
    if (attribute(*relation, "Id") == attribute(sheet, "r:id")) {
      const std::string target = attribute(*relation, "Target");
      return target.starts_with('/') ? target.substr(1) : "xl/" + target;
    }
  }
  throw std::runtime_error("no such sheet");
}

/// 3 for "C7"; 0 if the cell has no address.
int column_of(const Xml& cell) {
  int column = 0;
  for (const char letter : attribute(cell, "r").substr(0, 3)) {
    column = letter >= 'A' && letter <= 'Z' ? column * 26 + letter - 'A' + 1 : column;
  }
  return column;
}

std::string line_of(const Xml& row, const std::vector<const Xml*>& shared) {
  std::string line;
  int column = 1;
  for (const Xml* cell : elements(row, "c")) {
    std::string value = text_in(*cell, attribute(*cell, "t") == "inlineStr" ? "t" : "v");
    if (attribute(*cell, "t") == "s") {
      value = text_in(*shared.at(std::stoul(value)), "t");
    }
    for (; column < column_of(*cell); ++column) {
      line += ',';
    }
    line += '"' + boost::replace_all_copy(value, "\"", "\"\"") + "\",";
    ++column;
  }
  return line + '\n';
}

} // namespace

Workbook read_xlsx(const std::string& file) {
  orcus::zip_archive_stream_blob stream(reinterpret_cast<const std::uint8_t*>(file.data()),
                                        file.size());
  orcus::zip_archive archive(&stream);
  archive.load();
  const Xml workbook = read_part(archive, "xl/workbook.xml");
  const std::vector<const Xml*> sheets = elements(workbook, "sheet");
  const Xml sheet = read_part(archive, part_of(archive, *sheets.at(0)));
  const Xml strings = read_part(archive, "xl/sharedStrings.xml");
  const std::vector<const Xml*> shared = elements(strings, "si");
  Workbook book{.sheets = sheets.size()};
  for (int line = 1; const Xml* row : elements(sheet, "row")) {
    // So that messages can name the row.
    for (; line < std::min(row->get("<xmlattr>.r", 0), 1 << 20); ++line) {
      book.first_as_csv += '\n';
    }
    book.first_as_csv += line_of(*row, shared);
    ++line;
  }
  return book;
}

} // namespace mazespool::cli
