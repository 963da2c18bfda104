export const adminAppMessages = {
  'app.title': { es: 'App y notificaciones', en: 'App and notifications' },
  'app.install': { es: 'En tu pantalla de inicio', en: 'On your home screen' },
  'app.install.done': {
    es: 'Ya estás usando la app de tu tienda.',
    en: 'You are using your shop’s app.',
  },
  'app.install.apple': {
    es: 'Toca Compartir y luego «Agregar a Inicio». Después abre la app desde su ícono.',
    en: 'Tap Share, then “Add to Home Screen”. Then open the app from its icon.',
  },
  'app.install.other': {
    es: 'Abre el menú del navegador y elige «Instalar» o «Agregar a la pantalla principal». No todos los navegadores de computadora lo ofrecen.',
    en: 'Open the browser’s menu and choose “Install” or “Add to Home screen”. Not every computer’s browser offers it.',
  },
  'app.offline': {
    es: 'No hay conexión con la tienda. Esta pantalla se abrirá cuando regrese la señal.',
    en: 'The shop can’t be reached. This screen will open when the signal is back.',
  },
  'push.title': { es: 'Notificaciones en este dispositivo', en: 'Notifications on this device' },
  'push.hint': {
    es: 'Llegan aunque la app esté cerrada, mientras tu sesión siga abierta aquí. No muestran datos de tus clientes.',
    en: 'They arrive even while the app is closed, for as long as you are signed in here. They show no customer’s details.',
  },
  'push.loadFailed': {
    es: 'No pudimos revisar tus notificaciones',
    en: 'We could not check your notifications',
  },
  'push.turnOn': { es: 'Activar notificaciones', en: 'Turn on notifications' },
  'push.turnOff': { es: 'Desactivar', en: 'Turn off' },
  'push.isOn': { es: 'Están activadas', en: 'They are on' },
  'push.kinds': { es: 'Avísame de', en: 'Notify me about' },
  'push.order': { es: 'Pedidos y ventas nuevas', en: 'New orders and sales' },
  'push.payment': { es: 'Pagos recibidos', en: 'Payments received' },
  'push.receipt': { es: 'Comprobantes por revisar', en: 'Receipts to check' },
  'push.message': { es: 'Mensajes de contacto', en: 'Contact messages' },
  'push.insecure': { es: 'Hace falta una dirección segura', en: 'They need a secure address' },
  'push.insecure.help': {
    es: 'El navegador solo las permite si la dirección de la tienda empieza con https://.',
    en: 'A browser allows them only if the shop’s address starts with https://.',
  },
  'push.notInstalled': {
    es: 'Primero agrega la app a tu inicio',
    en: 'First add the app to your home screen',
  },
  'push.notInstalled.help': {
    es: 'En iPhone y iPad solo llegan a la app, con iOS 16.4 o posterior. Ábrela desde su ícono y vuelve a esta pantalla.',
    en: 'On an iPhone or iPad they reach only the app, on iOS 16.4 or later. Open it from its icon and come back to this screen.',
  },
  'push.unsupported': {
    es: 'Este navegador no recibe notificaciones',
    en: 'This browser can’t get notifications',
  },
  'push.unsupported.help': {
    es: 'Prueba con Chrome, Edge, Firefox o Safari al día, en una ventana que no sea privada. Un iPhone necesita iOS 16.4 o posterior.',
    en: 'Try an up-to-date Chrome, Edge, Firefox or Safari, in a window that isn’t private. An iPhone needs iOS 16.4 or later.',
  },
  'push.denied': { es: 'Las notificaciones están bloqueadas', en: 'Notifications are blocked' },
  'push.denied.help': {
    es: 'Permítelas para esta tienda en los ajustes del navegador o del teléfono, y vuelve a esta pantalla.',
    en: 'Allow them for this shop in the browser’s or the phone’s settings, and come back to this screen.',
  },
  'push.unanswered': {
    es: 'Falta tu permiso. Vuelve a intentarlo y elige «Permitir».',
    en: 'They need your permission. Try again and choose “Allow”.',
  },
  'push.browserFailed': {
    es: 'El navegador no pudo conectarse con su servicio de notificaciones. Revisa la señal, o prueba con otro navegador.',
    en: 'The browser could not reach its notification service. Check the signal, or try another browser.',
  },
  'push.unknownService': {
    es: 'Este navegador usa un servicio de notificaciones que la tienda no conoce. Prueba con Chrome, Edge, Firefox o Safari.',
    en: 'This browser uses a notification service that the shop doesn’t know. Try Chrome, Edge, Firefox or Safari.',
  },
  'push.serviceFailed': {
    es: 'El servicio de notificaciones del navegador no aceptó la prueba. Inténtalo más tarde.',
    en: 'The browser’s notification service did not take the test. Try again later.',
  },
  'push.gone': {
    es: 'Este dispositivo ya no estaba registrado. Vuelve a activar las notificaciones.',
    en: 'This device was no longer registered. Turn notifications on again.',
  },
  'push.failed': {
    es: 'La última notificación no se pudo entregar ({moment}). Envía una prueba; si falla, desactívalas y vuelve a activarlas.',
    en: 'The last notification could not be delivered ({moment}). Send a test; if it fails, turn them off and on again.',
  },
  'push.test': { es: 'Enviar una prueba', en: 'Send a test' },
  'push.test.sent': {
    es: 'La prueba va en camino. Si no aparece, revisa «No molestar» y los permisos del dispositivo.',
    en: 'The test is on its way. If it doesn’t show, check Do Not Disturb and the device’s permissions.',
  },
  'push.opensAfter': {
    es: 'La notificación se abrirá cuando cierres esta ventana',
    en: 'The notification will open when you close this dialog',
  },
  'push.test.title': { es: 'Notificación de prueba', en: 'Test notification' },
  'push.test.body': { es: 'Así te avisará tu tienda.', en: 'This is how your shop will tell you.' },
  'push.order.title': { es: 'Nuevo pedido #{number}', en: 'New order #{number}' },
  'push.order.body': { es: 'Por {amount}', en: 'For {amount}' },
  'push.payment.title': { es: 'Pago del pedido #{number}', en: 'Payment for order #{number}' },
  'push.payment.body': { es: 'Recibiste {amount}', en: 'You received {amount}' },
  'push.receipt.title': {
    es: 'Comprobante del pedido #{number}',
    en: 'Receipt for order #{number}',
  },
  'push.receipt.body': {
    es: 'Revisa que el dinero haya llegado.',
    en: 'Check that the money has arrived.',
  },
  'push.message.title': { es: 'Nuevo mensaje', en: 'New message' },
  'push.message.body': { es: 'Toca para leerlo.', en: 'Tap to read it.' },
} as const
