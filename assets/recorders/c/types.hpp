// Describes any C++ type to the recorder. A container is known by what it can do, since no header
// of the library may be included here.
#ifndef MAZESTEP_TYPES_HPP
#define MAZESTEP_TYPES_HPP

#include "hooks.h"

namespace ms_hooks {

template <class T> struct Bare { using Type = T; };
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};
template <class T> struct Bare<const T> { using Type = T; };
template <class T> using bare = typename Bare<T>::Type;

template <class T> T &any();
// With this in sight, `get<0>(tuple)` finds the library's.
template <ms_size> void get();

#define MS_TRAIT(name, ...) \
    template <class T, class = void> constexpr bool name = false; \
    template <class T> constexpr bool name<T, decltype((void)(__VA_ARGS__))> = true

MS_TRAIT(has_fields, &T::ms_fields);
MS_TRAIT(is_complete, sizeof(T));
MS_TRAIT(is_text, any<T>().substr().c_str());
MS_TRAIT(is_sequence, any<typename T::value_type>(), any<T>().begin(), any<T>().size());
MS_TRAIT(is_keyed, any<typename T::key_type>());
MS_TRAIT(is_map, any<typename T::mapped_type>());
MS_TRAIT(is_adapter, any<typename T::container_type>(), any<T>().empty());
MS_TRAIT(is_heap, any<typename T::value_compare>(), any<T>().top());
MS_TRAIT(has_front, any<T>().front());
MS_TRAIT(has_subscript, any<T>()[0]);
MS_TRAIT(is_addressable, static_cast<const typename T::value_type *>(&any<T>()[0]));
MS_TRAIT(is_smart_pointer, any<typename T::element_type>(), any<T>().get());
MS_TRAIT(is_tuple, any<T>().swap(any<T>()), get<0>(any<T>()));
MS_TRAIT(has_alternatives, any<T>().valueless_by_exception());
MS_TRAIT(is_number, static_cast<T>(1) * 2);
MS_TRAIT(is_whole, static_cast<T>(1) % 2);

template <class T> constexpr bool is_class = __is_class(T) || __is_union(T);
template <class T> constexpr bool is_pointer = false;
template <class T> constexpr bool is_pointer<T *> = true;
template <class T> constexpr bool is_array = false;
template <class T, ms_size N> constexpr bool is_array<T[N]> = true;
template <class T> constexpr bool is_scalar = !is_class<T> && !is_array<T> && is_complete<T>;

// One of the library's, since a class of the program's own has `ms_fields`.
template <class T>
constexpr bool is_container = !has_fields<T> && (is_sequence<T> || is_adapter<T>);

template <class T> const ms_type *type_of();

template <class T> void add_part(ms_parts *parts, const char *name, const T &part, int flags = 0) {
    ms_add_part(parts, name, (const void *)__builtin_addressof(part), type_of<bare<T>>(), flags);
}

template <class T> void add_base(ms_parts *parts, const T &base) {
    if constexpr (has_fields<T>) {
        base.ms_fields(parts);
    }
}

// The standard lets a derived class see the container inside a stack or a queue.
template <class T> struct Inside : T {
    static const auto &of(const T &adapter) { return adapter.*&Inside::c; }
};

template <class T> void add_elements(ms_parts *parts, const T &all) {
    static const bool truths[] = {false, true};
    if constexpr (is_adapter<T>) {
        add_elements(parts, Inside<T>::of(all));
    } else if constexpr (is_map<T>) {
        for (const auto &entry : all) {
            add_part(parts, nullptr, entry.first);
            add_part(parts, nullptr, entry.second);
        }
    } else if constexpr (has_subscript<T>) {
        for (ms_size at = parts->from; at < parts->to && at < all.size(); at++) {
            if constexpr (is_addressable<T>) {
                add_part(parts, nullptr, all[at]);
            } else {
                add_part(parts, nullptr, truths[all[at] ? 1 : 0]);
            }
        }
    } else {
        ms_size at = 0;
        for (auto it = all.begin(); it != all.end() && at < parts->to; ++it, ++at) {
            if (at >= parts->from) {
                add_part(parts, nullptr, *it);
            }
        }
    }
}

template <ms_size At, template <class...> class Tuple, class... Members>
void add_members(ms_parts *parts, const Tuple<Members...> &tuple) {
    if constexpr (At < sizeof...(Members)) {
        add_part(parts, nullptr, get<At>(tuple));
        add_members<At + 1>(parts, tuple);
    }
}

template <class T> void add_parts(const void *address, ms_parts *parts) {
    const T &self = *static_cast<const T *>(address);
    if constexpr (has_fields<T>) {
        self.ms_fields(parts);
    } else if constexpr (is_text<T>) {
        ms_add_part(parts, nullptr, self.c_str(), nullptr, 0);
    } else if constexpr (is_container<T>) {
        add_elements(parts, self);
    } else if constexpr (is_smart_pointer<T>) {
        ms_add_part(parts, nullptr, self.get(), nullptr, 0);
    } else {
        add_members<0>(parts, self);
    }
}

template <class T> ms_size count(const void *address) {
    return static_cast<const T *>(address)->size();
}

template <class T> ms_type class_type() {
    ms_type type = {MS_OPAQUE, sizeof(T), "object", nullptr, nullptr, nullptr, 1};
    if constexpr (has_fields<T>) {
        type.kind = MS_STRUCT;
        type.name = T::ms_name();
        type.parts = add_parts<T>;
    } else if constexpr (is_container<T>) {
        type.kind = is_text<T> ? MS_TEXT : is_map<T> ? MS_MAP : is_keyed<T> ? MS_SET : MS_LIST;
        const char *adapter = is_heap<T> ? "priority_queue" : has_front<T> ? "queue" : "stack";
        type.name = is_map<T> ? "map" : is_keyed<T> ? "set" : is_adapter<T> ? adapter : "vector";
        type.parts = add_parts<T>;
        type.count = count<T>;
    } else if constexpr (is_smart_pointer<T>) {
        type.kind = MS_POINTER;
        type.element = type_of<bare<typename T::element_type>>();
        type.parts = add_parts<T>;
    } else if constexpr (is_tuple<T> && !has_alternatives<T>) {
        type.kind = MS_TUPLE;
        type.parts = add_parts<T>;
    }
    return type;
}

template <class T> constexpr ms_kind scalar_kind() {
    if constexpr (__is_enum(T)) {
        return scalar_kind<__underlying_type(T)>();
    } else if constexpr (__is_same(T, bool)) {
        return MS_TRUTH;
    } else if constexpr (__is_same(T, char)) {
        return MS_LETTER;
    } else if constexpr (__is_same(T, decltype(nullptr))) {
        return MS_POINTER;
    } else if constexpr (is_whole<T>) {
        return static_cast<T>(-1) < 0 ? MS_SIGNED : MS_UNSIGNED;
    } else {
        return is_number<T> ? MS_FRACTION : MS_OPAQUE;
    }
}

template <class T> const ms_type *pointer_type(T * /*unused*/) {
    return ms_pointer_to(type_of<bare<T>>());
}

template <class T> const ms_type *describe() {
    if constexpr (!is_complete<T> || __is_same(T, void)) {
        return ms_scalar(MS_OPAQUE, 1);
    } else if constexpr (is_array<T>) {
        return ms_array_of(sizeof(T), type_of<bare<decltype(any<T>()[0])>>());
    } else if constexpr (is_pointer<T>) {
        return pointer_type(T());
    } else if constexpr (is_class<T>) {
        static const ms_type type = class_type<T>();
        return &type;
    } else {
        return ms_scalar(scalar_kind<T>(), sizeof(T));
    }
}

template <class T> const ms_type *type_of() {
    static const ms_type *const type = describe<T>();
    return type;
}

} // namespace ms_hooks

#endif
