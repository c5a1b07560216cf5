#include "ui/shell/fieldgroup.h"

#include <QApplication>

namespace lockstep {

Field *FieldGroup::add(Field::Kind kind, const QString &name, const QString &caption,
                       const std::function<Status(const QString &)> &apply)
{
    auto *field = new Field(kind, name, caption);
    m_fields.append(field);
    connect(field, &Field::edited, this, [field, apply](const QString &text) {
        const Status status = apply(text);
        field->setError(status ? QString() : status.error().message);
    });
    connect(field, &Field::errorChanged, this, &FieldGroup::errorsChanged);
    connect(field, &Field::problemPasted, this, &FieldGroup::problemPasted);
    return field;
}

bool FieldGroup::hasFocus() const
{
    return std::ranges::any_of(m_fields, [](const Field *field) {
        return field->isAncestorOf(QApplication::focusWidget());
    });
}

QString FieldGroup::errors() const
{
    QStringList errors;
    for (const Field *field : m_fields) {
        if (!field->error().isEmpty())
            errors.append(field->error());
    }
    return errors.join(u'\n');
}

Field *FieldGroup::firstFaulty() const
{
    const auto faulty = std::ranges::find_if(
        m_fields, [](const Field *field) { return !field->error().isEmpty(); });
    return faulty == m_fields.end() ? nullptr : *faulty;
}

void FieldGroup::revert()
{
    for (Field *field : std::as_const(m_fields))
        field->revert();
}

} // namespace lockstep
