//! Writes the JavaScript for a WebAssembly module: `bind MODULE FOLDER`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<String>>()[..] else {
        return Err("usage: bind MODULE FOLDER".into());
    };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindings.input_path(module).nodejs(true)?.generate(folder)?)
}
