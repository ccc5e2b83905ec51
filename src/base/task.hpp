#pragma once

#include <utility> // Boost 1.81's awaitable.hpp needs it first.

#include <boost/asio/awaitable.hpp>

namespace tactix::base {

// The result of a coroutine, which holds no thread while it waits and may go on in another one. So
// nothing that belongs to a thread, such as a transaction, may be held across a co_await. GCC 12
// also destroys twice an aggregate that is built inside a co_await expression: name it first.
template <typename T>
using Task = boost::asio::awaitable<T>;

} // namespace tactix::base
