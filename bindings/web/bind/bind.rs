//! Writes the JavaScript for a WebAssembly module: `bind MODULE FOLDER`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<String>>()[..] else {
        return Err("usage: bind MODULE FOLDER".into());
    };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindings
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(folder)?)
}
