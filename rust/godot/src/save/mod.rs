mod encoding;
mod guardado;

pub fn register_enums() {
    guardado::ESTADO.register::<guardado::Guardado>();
}
