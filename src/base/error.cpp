#include "base/error.hpp"

namespace tactix::base {

Error::Error(const std::string& logged, words::Message told)
    : std::runtime_error(logged), message_(std::make_shared<words::Message>(std::move(told))) {}

words::Message Error::message() const {
    return message_ ? *message_ : words::verbatim(what());
}

Problem::Problem(const words::Message& message) : Error(in_english(message), message) {}

Problem::Problem(std::string_view key, words::Arguments arguments)
    : Problem(words::Message(key, std::move(arguments))) {}

words::Message in_file(std::string_view file, words::Message cause) {
    return {"place.file", {{"file", file}, {"cause", std::move(cause)}}};
}

} // namespace tactix::base
