//! Copies a WebAssembly module without some of its exports, or the code that only they reach:
//! `trim MODULE COPY EXPORT...`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, source, copy, exports @ ..] = &std::env::args().collect::<Vec<String>>()[..] else {
        return Err("usage: trim MODULE COPY EXPORT...".into());
    };
    let mut module = walrus::Module::from_file(source)?;
    for name in exports {
        module.exports.remove(name)?;
    }
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm_file(copy)?)
}
