#pragma once

#include "base/task.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>

#include <functional>

namespace tactix::base {

// Suspends the coroutine that awaits it, and calls `begin` with a function that resumes it with a
// result, or with an exception_ptr to throw. Any thread may call that function, once. The coroutine
// goes on in a thread of its own executor, perhaps before `begin` has returned.
template <typename Result, typename Begin>
auto suspend(Begin begin) {
    namespace asio = boost::asio;
    const auto initiate = [begin]<typename Resume>(Resume resume) {
        const Begin outliving = begin;
        outliving([shared = std::make_shared<Resume>(std::move(resume))](Result result) {
            const auto executor = asio::get_associated_executor(*shared);
            asio::post(executor,
                       [result = std::move(result), resumed = std::move(*shared)]() mutable {
                           resumed(std::move(result));
                       });
        });
    };
    return asio::async_initiate<decltype(asio::use_awaitable), void(Result)>(initiate,
                                                                             asio::use_awaitable);
}

} // namespace tactix::base
