#include "explore/draft.h"

#include <utility>

namespace ropescope::explore {

std::string Draft::path_of(std::string_view key) const {
  std::string path = original_->text_path;
  if (!path.empty()) path += '.';
  return path += key;
}

const Json& Draft::text_config() const {
  const Json* text = original_->text_path.empty() ? nullptr : at(original_->text_path);
  return text != nullptr ? *text : *original_->config;
}

const Json* Draft::at(std::string_view path) const { return member_at(*original_->config, path); }

void Draft::set(const std::string& path, Json value) {
  std::erase_if(edits_, [&](const Edit& edit) { return edit.path == path; });
  const Json* old = at(path);
  if (old == nullptr || *old != value) edits_.push_back({path, std::move(value)});
}

void Draft::follow(std::string_view key, double old, Json value) {
  const Json* found = written(key);
  if (found != nullptr && found->is_number() && found->get<double>() == old)
    set(path_of(key), std::move(value));
}

}  // namespace ropescope::explore
