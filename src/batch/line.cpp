#include "batch/line.hpp"

#include "render/json_writer.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::batch {
namespace {

std::string written_again(const Json& value) {
  if (value.kind == Json::Kind::kString) return json_string(value.text);
  if (!value.is_container())
    return value.kind == Json::Kind::kNull ? "null" : std::string(value.text);
  const bool is_object = value.kind == Json::Kind::kObject;
  std::vector<std::string> parts;
  for (const Json& child : value.children()) {
    parts.push_back((is_object ? json_string(child.key) + ": " : "") + written_again(child));
  }
  return is_object ? "{" + joined(parts, ", ") + "}" : json_array(parts);
}

Reply answer_model(const Request& request, const Limits& defaults, Notes& notes) {
  const std::string model = word_of(request.required("model"), "model");
  const Limits limits = request.limits(defaults);
  if (model == "pack") return answer_pack(request, limits, notes);
  if (model == "sequence") return answer_sequence(request, limits, notes);
  if (model == "route") return answer_route(request, limits, notes);
  throw InputError({"model"}, in_quotes(model) + " is not one of pack, sequence, route");
}

}  // namespace

Reply error_reply(const std::string& id, std::size_t number, std::string_view cause) {
  return {JsonObject().raw("id", id).number("line", number).string("error", cause).json() + '\n',
          false, true};
}

Reply answer_line(std::string line, std::size_t number, const Limits& defaults) {
  std::string id = "null";
  try {
    if (!is_utf8(line) || line.find('\0') != std::string::npos) {
      throw InputError("the line is not UTF-8 text");
    }
    const JsonDocument document({"JSON", std::move(line)});
    if (document.root().kind != Json::Kind::kObject) throw InputError("expected an object");
    const Request request(document.root());
    if (const Json* given = request.find("id")) id = written_again(*given);
    Notes notes;
    Reply reply = answer_model(request, defaults, notes);
    reply.json.insert(1, R"("id": )" + id + ", " +
                             (notes.empty() ? "" : R"("notes": )" + json_strings(notes) + ", "));
    return reply;
  } catch (const InputError& error) {
    return error_reply(id, number, error.what());
  } catch (const std::bad_alloc&) {
    return error_reply(id, number, "there is not enough memory for this problem");
  }
}

}  // namespace ration::batch
