#pragma once

#include <utility>

namespace tactix::base {

// Runs an action when its scope is left, in whichever way.
template <typename Action>
class AtScopeEnd {
public:
    explicit AtScopeEnd(Action action) : action_(std::move(action)) {}
    ~AtScopeEnd() { action_(); }
    AtScopeEnd(const AtScopeEnd&) = delete;
    AtScopeEnd& operator=(const AtScopeEnd&) = delete;

private:
    Action action_;
};

} // namespace tactix::base
