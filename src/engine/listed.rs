/// Declares an enum with a constant that lists its variants in order, so that none is left out.
macro_rules! listed {
    (
        $(#[$about:meta])*
        $visibility:vis enum $name:ident { $($(#[$about_variant:meta])* $variant:ident,)* }

        $(#[$about_list:meta])*
        $list_visibility:vis const $list:ident;
    ) => {
        $(#[$about])*
        $visibility enum $name { $($(#[$about_variant])* $variant,)* }

        impl $name {
            $(#[$about_list])*
            $list_visibility const $list: &[Self] = &[$(Self::$variant),*];
        }
    };
}

pub(super) use listed;
