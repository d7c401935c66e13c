#include "job.hpp"

#include <array>

#include "host.hpp"
#include "learn/texts/texts.hpp"
#include "text/translation.hpp"

namespace ration::web {
namespace {

constexpr std::array kJobs =
    std::to_array<std::pair<std::string_view, void (*)(Job&)>>({{"options", describe_options},
                                                                {"preview", preview_table},
                                                                {"complete", complete_rule},
                                                                {"solve", solve_plan},
                                                                {"others", list_plans},
                                                                {"show", show_plan},
                                                                {"download", download_plan},
                                                                {"why", answer_why},
                                                                {"curve", trace_curve},
                                                                {"puzzles", describe_puzzles},
                                                                {"explain", explain_puzzle}});

/// An option stays data, for the page to link to its field.
void write_message(JsonWriter& json, const Message& message) {
  json.list(message, [&](const auto& part) {
    const auto* mention = std::get_if<Mention>(&part);
    if (mention == nullptr) return json.string(spelled({part}));
    json.object([&] {
      json["option"].string(mention->option);
      json["value"].string(mention->value);
    });
  });
}

void write_notes(JsonWriter& json, const Job& job) {
  json["notes"].list(job.request ? job.request->notes : Notes{},
                     [&](const Message& note) { write_message(json, note); });
}

void write_error(JsonWriter& json, const InputError& error) {
  const auto* refusal = dynamic_cast<const Refusal*>(&error);
  const Message cause =
      refusal != nullptr ? refusal->message : Message{translated_cause(error.cause())};
  json["place"].string(InputError(error.position(), "").what());
  write_message(json["message"], cause);
  const auto* excerpt = refusal != nullptr ? std::get_if<Excerpt>(&refusal->details) : nullptr;
  if (excerpt == nullptr) return;
  const auto& [line, begin, end] = *excerpt;
  const std::vector parts{line.substr(0, begin), line.substr(begin, end - begin), line.substr(end)};
  json["excerpt"].strings(parts);
}

std::string reply_to(std::string_view text) {
  const JsonDocument document(Text{"job", std::string(text)});
  JsonWriter json;
  Job job{document.root(), json};
  const auto failure = [&](const InputError& error) {
    return json_line([&](JsonWriter& own) {
      own["error"].object([&] { write_error(own, error); });
      write_notes(own, job);
    });
  };
  give_messages_in(job.text("language") == "ko" ? Language::kKorean : Language::kEnglish);
  try {
    json.object([&] {
      for (const auto& [name, work] : kJobs) {
        if (name == job.text("name")) work(job);
      }
      write_notes(json, job);
    });
    return json.take();
  } catch (const InputError& error) {
    return failure(error);
  } catch (const std::bad_alloc&) {
    return failure(InputError("there is not enough memory for this input"));
  } catch (const std::exception& error) {
    return failure(InputError(std::string("internal error: ") + error.what()));
  }
}

}  // namespace

std::string Job::text(std::string_view field) const {
  const Json* found = fields.find(field);
  return found == nullptr ? "" : std::string(found->text);
}

std::size_t Job::number(std::string_view field) const { return std::stoul(text(field)); }

Request& Job::read_request(std::string_view command) {
  request = std::make_shared<Request>(command, kPage);
  const Json& given = *fields.find("options");
  for (const Option* option : options_of(command, kCommandLine)) {
    const Json* list = given.find(option->name);
    if (list == nullptr || list->child_count == 0) continue;
    std::vector<std::string> words;
    for (const Json& word : list->children()) words.emplace_back(word.text);
    request->set_typed(*option, words);
  }
  return *request;
}

void write_roles(JsonWriter& json, const Understanding& understanding) {
  json["roles"].objects(understanding.columns, [&](const auto& column) {
    json["role"].string(column.first);
    json["title"].string(column.second);
  });
  json["ignored"].strings(understanding.ignored);
}

void write_marks(JsonWriter& json, const Table& table) {
  std::vector<Amount> marks(table.rows());
  for (std::size_t row = 0; row < marks.size(); ++row)
    marks[row] = static_cast<Amount>(table.mark_of(row));
  json.list(marks, [&](Amount mark) { json.amount(mark); });
}

void attach(std::string_view content) { ration_attach(content.data(), content.size()); }

}  // namespace ration::web

void ration_work(const char* job, std::size_t bytes) {
  const std::string reply = ration::web::reply_to({job, bytes});
  ration_reply(reply.data(), reply.size());
}
