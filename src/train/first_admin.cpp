#include "train/first_admin.hpp"

#include "store/site.hpp"

namespace tactix::train {

std::optional<std::string> FirstAdmin::invite() {
    if (context_.pool.read(store::has_admin)) return std::nullopt;
    const std::scoped_lock lock(mutex_);
    std::string token = new_token();
    token_hash_ = hash_token(token);
    return token;
}

void FirstAdmin::accept(Visitor& visitor, std::string_view token,
                        const std::optional<Credentials>& credentials) {
    const std::scoped_lock lock(mutex_);
    if (context_.pool.read(store::has_admin))
        throw Refusal(Fault::conflict, "this site has an administrator already");
    if (!is_token(token) || token_hash_ != hash_token(token)) {
        throw Refusal(Fault::forbidden, "this link is incomplete, used or old. Each start of the "
                                        "server writes a new one to its log");
    }
    credentials ? accounts_.sign_up_admin(visitor, *credentials) : accounts_.promote(visitor);
    token_hash_.reset();
}

} // namespace tactix::train
