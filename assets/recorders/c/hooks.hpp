// The hooks that need to see a C++ type. Each passes its expression on unchanged.
#ifndef MAZESTEP_HOOKS_HPP
#define MAZESTEP_HOOKS_HPP

#include "types.hpp"

namespace ms_hooks {

template <bool> struct When {};
template <> struct When<true> { using Type = int; };
template <bool Condition> using when = typename When<Condition>::Type;

template <class T> constexpr bool is_lvalue = false;
template <class T> constexpr bool is_lvalue<T &> = true;

template <class T> const void *address_of(const T &value) {
    return (const void *)__builtin_addressof(value);
}

template <class T> void mark(const T &place, ms_change change, ms_size index = 0) {
    ms_mark(address_of(place), ms_tag_of(type_of<bare<T>>()), change, index);
}

// Only what has no constructor is left unset by a declaration with no value.
template <class T> constexpr int if_unset(int flags) {
    return __is_trivial(T) ? flags : flags & ~MS_UNSET;
}

template <class T> void declare(const char *name, T &variable, int flags) {
    ms_declare(name, (const void *)__builtin_addressof(variable), type_of<bare<T>>(),
               if_unset<T>(flags));
}

template <class T> void receiver(const T *self, int is_new) {
    ms_receiver(self, type_of<T>(), is_new);
}

// A number is taken by value, since a constant of a class may have no address.
template <class T, when<is_scalar<T>> = 0> T operand(int test, int side, T value) {
    ms_operand(test, side, &value, type_of<T>());
    return value;
}

template <class T, when<is_class<bare<T>>> = 0> T &&operand(int test, int side, T &&value) {
    ms_operand(test, side, address_of(value), type_of<bare<T>>());
    return static_cast<T &&>(value);
}

// `return Result{}, value` also compiles where the value is void.
struct Result {
    int is_truth;
};
// The same, but a place stays a place.
struct KeptResult {};

// A temporary of any other class is not touched, since a plain run never copies it either.
template <class T> constexpr bool can_pass_on() {
    if constexpr (is_lvalue<T> || !is_class<bare<T>>) {
        return true;
    } else {
        return (__has_trivial_destructor(T) && __is_constructible(T, T &&)) || is_container<T> ||
               is_smart_pointer<T>;
    }
}

template <class T, when<is_scalar<T>> = 0> T operator,(Result result, T value) {
    ms_result(&value, type_of<T>(), result.is_truth);
    return value;
}

template <class T, when<is_class<bare<T>> && can_pass_on<T>()> = 0>
T operator,(Result result, T &&value) {
    ms_result(address_of(value), type_of<bare<T>>(), result.is_truth);
    return static_cast<T &&>(value);
}

template <class T, when<can_pass_on<T>()> = 0> T operator,(KeptResult /*unused*/, T &&value) {
    ms_result(address_of(value), type_of<bare<T>>(), 0);
    return static_cast<T &&>(value);
}

template <class T> T &&written(T &&place) {
    if constexpr (is_lvalue<T>) {
        mark(place, MS_ASSIGNED);
    }
    return static_cast<T &&>(place);
}

// The right side of `>>`, which is only written if the left is a stream.
template <class Left, class T> T &&extracted(T &&place) {
    if constexpr (is_class<bare<Left>> && is_lvalue<T> && is_complete<bare<T>>) {
        mark(place, is_scalar<bare<T>> ? MS_ASSIGNED : MS_ANYWHERE);
    }
    if constexpr (is_class<bare<Left>> && is_pointer<bare<T>>) {
        ms_lend((const void *)place);
    }
    return static_cast<T &&>(place);
}

template <class T> T &&lent(T &&value) {
    if constexpr (is_array<bare<T>> || is_pointer<bare<T>>) {
        ms_lend((const void *)value);
    }
    if constexpr (is_lvalue<T> && !is_array<bare<T>>) {
        mark(value, MS_ANYWHERE);
    }
    return static_cast<T &&>(value);
}

template <class T> T &&changed(T &&container, ms_change change) {
    using Plain = bare<T>;
    if constexpr (is_lvalue<T> && is_container<Plain>) {
        // `pop` takes from the front of a queue and the back of a stack, and a heap moves them all.
        const ms_change end = has_front<Plain> ? MS_AT_THE_FRONT : MS_AT_THE_BACK;
        mark(container, is_heap<Plain>                         ? MS_ANYWHERE
                        : is_adapter<Plain> || is_keyed<Plain> ? end
                                                               : change);
    } else if constexpr (is_lvalue<T> && is_smart_pointer<Plain>) {
        mark(container, MS_ASSIGNED);
    }
    return static_cast<T &&>(container);
}

template <class T> T &&taken_from(T &&container, const char *method) {
    if constexpr (is_container<bare<T>>) {
        if (container.size() == 0) {
            ms_take_from_empty(method);
        }
    }
    return static_cast<T &&>(container);
}

template <class T, class Key> Key &&sought(const T &container, Key &&key) {
    ms_look_up(address_of(container), type_of<bare<T>>(), address_of(key), type_of<bare<Key>>(), 0);
    return static_cast<Key &&>(key);
}

// To add what a set already has changes nothing, so no later look would find it.
template <class T, class Key> Key &&added(const T &set, Key &&key) {
    if constexpr (is_container<T> && is_keyed<T> && !is_map<T>) {
        if constexpr (__is_same(typename T::key_type, bare<Key>)) {
            if (set.count(key) > 0) {
                ms_look_up(address_of(set), type_of<T>(), address_of(key), type_of<bare<Key>>(), 1);
            }
        }
    }
    return static_cast<Key &&>(key);
}

template <class T> struct Pointed {
    T *base;
    int use, line;

    T &operator[](long long index) const {
        return base[(long long)ms_index((const void *)base, index, sizeof(T), use, line)];
    }
};

template <class T> struct Sequence {
    T &all;
    int use, line;

    void tell(long long index, int how) const {
        using Plain = bare<T>;
        ms_element(address_of(all), type_of<Plain>(), index, how, line);
        // A letter or a bit has no place of its own in the recorder.
        if ((use & MS_WRITE) != 0 && (is_text<Plain> || !is_addressable<Plain>)) {
            mark(all, MS_ONE_ELEMENT, index);
        }
    }
    decltype(auto) operator[](long long index) const {
        tell(index, use);
        return all[index];
    }
    decltype(auto) at(long long index) const {
        tell(index, use | MS_CHECKED);
        return all.at(index);
    }
};

template <class T> struct Keyed {
    using Key = typename bare<T>::key_type;
    T &all;
    int use;

    decltype(auto) operator[](const Key &key) const {
        mark(all, MS_AT_THE_BACK);
        return all[(use & MS_READ) != 0 ? sought(all, key) : key];
    }
    decltype(auto) at(const Key &key) const { return all.at(sought(all, key)); }
    auto count(const Key &key) const { return all.count(sought(all, key)); }
    auto find(const Key &key) const { return all.find(sought(all, key)); }
    bool contains(const Key &key) const { return count(key) > 0; }
};

// Stands in for a set or a map while one key is looked up. Anything else stands for itself.
template <class T> decltype(auto) keyed(T &&all, int use) {
    if constexpr (is_container<bare<T>> && is_keyed<bare<T>>) {
        return Keyed<T>{all, use};
    } else {
        return static_cast<T &&>(all);
    }
}

template <class T> Pointed<T> pointed(T *base, int use, int line) { return {base, use, line}; }

template <class T> decltype(auto) indexed(T &&all, int use, int line) {
    using Plain = bare<T>;
    if constexpr (is_array<Plain> || is_pointer<Plain>) {
        return pointed(all, use, line);
    } else if constexpr (is_container<Plain> && !is_keyed<Plain>) {
        return Sequence<T>{all, use, line};
    } else {
        return keyed(static_cast<T &&>(all), use);
    }
}

// The lengths of the arrays that are being made. An element's constructor may make another.
struct Lengths {
    static constexpr ms_size most = 64;
    ms_size values[most], count;
};
inline thread_local Lengths lengths;

template <class T> T counted(T length) {
    lengths.values[lengths.count++ % Lengths::most] = length;
    return length;
}

template <class T> T *made(T *object, int is_array, int flags) {
    const ms_size count = is_array != 0 ? lengths.values[--lengths.count % Lengths::most] : 1;
    ms_allocated(object, count * sizeof(T), if_unset<T>(flags));
    return object;
}

template <class T> T made_smart(T pointer) {
    made(pointer.get(), 0, 0);
    return pointer;
}

template <class T> T *deleted(T *object) {
    ms_freed(object);
    return object;
}

} // namespace ms_hooks

#define MS_TYPE(...) ms_hooks::type_of<ms_hooks::bare<decltype(__VA_ARGS__)>>()
#define MS_TEST(test, ...) (ms_test(test, (__VA_ARGS__) ? 1 : 0) != 0)
#define MS_OPERAND(test, side, ...) ms_hooks::operand(test, side, __VA_ARGS__)
#define MS_RESULT(is_truth, ...) (ms_hooks::Result{is_truth}, (__VA_ARGS__))
#define MS_LENT(...) ms_hooks::lent(__VA_ARGS__)
#define MS_WRITTEN(...) ms_hooks::written(__VA_ARGS__)
#define MS_INDEX(use, line, base, ...) ms_hooks::indexed(base, use, line)[__VA_ARGS__]

#endif
