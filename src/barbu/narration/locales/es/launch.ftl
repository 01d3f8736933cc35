launch-ready = Barbu está en { $url } (el enlace es solo para ti; Ctrl+C lo detiene; cada jugada queda guardada).
launch-attached = Barbú ya está abierto, en { $url }
windows-keep-open = Barbu se está abriendo en tu navegador. Deja esta ventana abierta mientras juegas.
windows-press-enter = Pulsa Intro para cerrar esta ventana.
windows-read-me =
    Primero extrae todo el archivo zip: Barbu no funciona desde dentro de él.

    Abre Barbu para jugar en el navegador, o Barbu Terminal para jugar en una ventana de texto.
    Si Windows dice que protegió tu PC, elige Más información y luego Ejecutar de todas formas.

    Tus partidas se guardan fuera de esta carpeta, en %LOCALAPPDATA%\barbu, y una versión más nueva las encuentra.
    Para quitar Barbu, borra esta carpeta.
launch-shared = Quienes estén en tu red abren { $url }
launch-shared-others = Si no les funciona: { $urls }
error-no-network = Este equipo no está en ninguna red local, así que no hay con quién compartir Barbú. Conéctalo, o quita --lan.
error-running-otherwise = Barbú ya está abierto en { $url } y no se inició con este { $flag }. Ciérralo con Ctrl+C y vuelve a intentarlo; no se pierde ninguna partida.
error-running-seeded = Barbu ya está en marcha en { $url } con --seed y repartiría otra vez las mismas cartas. Detenlo con Ctrl+C y vuelve a intentarlo; no se pierde ninguna partida.
error-running-silent = Otro Barbú está usando { $folder } y no responde. Ciérralo y vuelve a intentarlo; no se pierde ninguna partida.
help-launch = Juega en el navegador. Inicia un servidor solo para ti; las opciones de la partida deciden qué reparte «Jugar ahora».
help-launch-lan = Deja entrar a quienes estén en tu red local, con un enlace o un código QR.
help-launch-no-browser = Solo muestra la dirección.
help-launch-port = El puerto; por defecto 8652, o el siguiente libre.
