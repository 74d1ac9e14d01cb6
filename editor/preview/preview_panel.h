#pragma once

namespace holdline {

class PreviewWidget;
class Workspace;

/// The preview's dock, with its switches, which are remembered.
PreviewWidget& installPreview(Workspace& workspace);

} // namespace holdline
