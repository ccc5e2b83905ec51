#pragma once

#include "base/task.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/use_future.hpp>

#include <list>
#include <mutex>

namespace tactix::test {

// Kept until the program ends: the thread that resumes a coroutine may still be waking the context
// after the coroutine has ended.
inline boost::asio::io_context& lasting_context() {
    static std::mutex mutex;
    static std::list<boost::asio::io_context> contexts;
    const std::scoped_lock lock(mutex);
    return contexts.emplace_back();
}

// Runs a coroutine to its end on this thread.
template <typename T>
T awaited(base::Task<T> task) {
    thread_local boost::asio::io_context& context = lasting_context();
    context.restart();
    auto result = boost::asio::co_spawn(context, std::move(task), boost::asio::use_future);
    context.run();
    return result.get();
}

} // namespace tactix::test
