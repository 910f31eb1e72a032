//! What an entity's outputs tell others to do, seen through `AddOutput` and console commands.

use formats::bsp::entities::Entity;

/// One thing that an output can bring about. Its first field is in lower case.
pub(crate) enum Order<'a> {
    /// An input, and its parameter.
    Input(String, &'a str),
    /// A key, and the value that `AddOutput` gives it.
    Key(String, &'a str),
    /// A console command, and its first argument.
    Command(String, &'a str),
}

/// The orders of the entity's outputs, and of those that they add.
pub(crate) fn orders(entity: &Entity) -> impl Iterator<Item = Order<'_>> {
    entity.outputs().flat_map(|output| of_input(output.input, output.parameter))
}

fn of_input<'a>(input: &str, parameter: &'a str) -> Vec<Order<'a>> {
    let (input, parameter) = (input.trim().to_ascii_lowercase(), parameter.trim());
    match input.as_str() {
        "addoutput" => {
            let (key, value) = parameter.split_once(' ').unwrap_or((parameter, ""));
            // An added output is `target:input:parameter:delay:times`, so it can add no other.
            match value.split(':').collect::<Vec<_>>()[..] {
                [_, input, parameter, ..] => of_input(input, parameter),
                _ => vec![Order::Key(key.to_ascii_lowercase(), value.trim())],
            }
        }
        "command" => parameter.split(';').filter_map(command).collect(),
        _ => vec![Order::Input(input, parameter)],
    }
}

fn command(line: &str) -> Option<Order<'_>> {
    let mut words = line.split_whitespace();
    Some(Order::Command(words.next()?.to_ascii_lowercase(), words.next()?))
}

/// The entity's keys and values, without its outputs and lists.
pub(crate) fn plain_keys(entity: &Entity) -> impl Iterator<Item = (String, &str)> {
    let plain = entity.keyvalues.iter().filter(|(_, value)| !value.contains([',', '\x1b']));
    plain.map(|(key, value)| (key.to_ascii_lowercase(), value.trim()))
}
