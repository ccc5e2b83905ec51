#include "cli/app.hpp"
#include "words/check.hpp"
#include "words/files.hpp"

namespace tactix::cli {
namespace {

// A checkout's English may be newer than this program's.
words::Patterns english_beside(const std::filesystem::path& file) {
    words::Patterns english = words::english().patterns();
    const std::filesystem::path beside = file.parent_path() / "en.json";
    if (!std::filesystem::exists(beside)) return english;
    words::Patterns newer = words::read_language_file(beside).patterns;
    newer.merge(english);
    return newer;
}

void check_translations(const std::vector<std::string>& files) {
    bool all_sound = true;
    for (const std::string& file : files) {
        const auto [tag, patterns] = words::read_language_file(file);
        const words::Patterns english = english_beside(file);
        std::vector<std::string> faults = words::faults_in(patterns, english);
        std::ranges::move(words::gaps_in(tag, patterns, english), std::back_inserter(faults));
        for (const std::string& fault : faults) fmt::print("{}: {}\n", file, fault);
        if (faults.empty()) fmt::print("{} is complete.\n", file);
        all_sound = all_sound && faults.empty();
    }
    if (!all_sound) throw ReportedFailure();
}

} // namespace

void add_translation_command(App& app) {
    const auto files = std::make_shared<std::vector<std::string>>();
    Command command = app.command("translation", "Check a language's file against the English");
    command.option("files FILE", *files, "Each is named by its language's tag, as de.json is")
        .required();
    command.ignored_database_option();
    command.examples({"tactix translation locales/de.json"});
    command.action([files] { check_translations(*files); });
}

} // namespace tactix::cli
