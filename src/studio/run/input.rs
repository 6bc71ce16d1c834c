//! What a person does to a running program.

/// One event of the keyboard, the pointer or the window. Positions are in the program's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// `name` is what `pygame.key.name` gives, and `text` is what the key types, if anything.
    KeyDown {
        name: String,
        text: String,
    },
    KeyUp {
        name: String,
    },
    Pointer {
        x: i32,
        y: i32,
    },
    /// The buttons are 1 for left, 2 for middle and 3 for right.
    ButtonDown {
        button: u8,
        x: i32,
        y: i32,
    },
    ButtonUp {
        button: u8,
        x: i32,
        y: i32,
    },
    /// Notches of the wheel. Up and right are positive.
    Wheel {
        dx: i32,
        dy: i32,
    },
    /// The window's close button.
    Quit,
}

impl Input {
    /// A press of the key with this name, which types what it does with no Shift.
    pub fn key_down(name: &str) -> Self {
        let text = match name {
            "space" => " ",
            "return" | "enter" => "\r",
            "tab" => "\t",
            "backspace" => "\u{8}",
            "escape" => "\u{1B}",
            "delete" => "\u{7F}",
            _ if name.len() == 1 => name,
            _ => name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(""),
        };
        Self::KeyDown { name: name.to_owned(), text: text.to_owned() }
    }

    pub fn is_press(&self) -> bool {
        matches!(self, Self::KeyDown { .. } | Self::ButtonDown { .. })
    }

    /// The event that ends this one, if this is a press.
    pub fn release(&self) -> Option<Self> {
        match *self {
            Self::KeyDown { ref name, .. } => Some(Self::KeyUp { name: name.clone() }),
            Self::ButtonDown { button, x, y } => Some(Self::ButtonUp { button, x, y }),
            _ => None,
        }
    }
}
