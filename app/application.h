#pragma once

namespace holdline {

/// Names the application and installs the translations for the user's language.
void setUpApplication();

} // namespace holdline
