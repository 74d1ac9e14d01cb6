#pragma once

#include <QObject>

namespace holdline {

/// Templates cannot have signals of their own.
class ChangeSignal : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// A plain value that several features share. Read it through ->, and change it through change().
template <class Value>
class Observable : public ChangeSignal {
public:
    const Value& operator*() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    /// Calls `change(Value&)`, and signals if that made a difference.
    template <class Function>
    void change(const Function& change)
    {
        Value next = m_value;
        change(next);
        if (next != m_value) {
            m_value = std::move(next);
            emit changed();
        }
    }

    template <class Field>
    void set(Field Value::*field, const std::type_identity_t<Field>& value)
    {
        change([&](Value& next) { next.*field = value; });
    }

private:
    Value m_value;
};

} // namespace holdline
