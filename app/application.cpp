#include "app/application.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace holdline {
namespace {

void installTranslation(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(), name, "_", folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Holdline");
    QCoreApplication::setApplicationName("Holdline");
    QCoreApplication::setApplicationVersion(HOLDLINE_VERSION);
    installTranslation("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslation("holdline", ":/i18n");
}

} // namespace holdline
