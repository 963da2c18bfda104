export const adminSecurityMessages = {
  'security.title': { es: 'Seguridad', en: 'Security' },
  'security.loadFailed': {
    es: 'No pudimos cargar tu seguridad',
    en: 'We could not load your security settings',
  },
  'security.twoFactor': { es: 'Verificación en dos pasos', en: 'Two-step verification' },
  'security.twoFactor.description': {
    es: 'Cada vez que entres, te pediremos además un código, como el de la app Google Authenticator. Así, tu contraseña sola no abre la tienda.',
    en: 'Each time you sign in, we will also ask for a code, such as one from the Google Authenticator app. Your password alone then can’t open the shop.',
  },
  'security.on': { es: 'Activada', en: 'On' },
  'security.off': { es: 'Desactivada', en: 'Off' },
  'security.turnOn': { es: 'Activar', en: 'Turn on' },
  'security.turnOff': { es: 'Desactivar', en: 'Turn off' },
  'security.turnedOff': {
    es: 'Desactivaste la verificación en dos pasos',
    en: 'Two-step verification is off',
  },
  'security.continue': { es: 'Continuar', en: 'Continue' },
  'security.ask.setup': { es: 'Confirma que eres tú', en: 'Confirm that it’s you' },
  'security.ask.off': { es: '¿Desactivar los dos pasos?', en: 'Turn off two-step verification?' },
  'security.ask.recovery-codes': {
    es: '¿Reemplazar tus códigos?',
    en: 'Replace your recovery codes?',
  },
  'security.setup': { es: 'Conecta tu app', en: 'Connect your app' },
  'security.setup.how': {
    es: 'Escanea el código QR con tu app de autenticación. Si la app está en este teléfono, ábrela con el botón o copia la clave.',
    en: 'Scan the QR code with your authenticator app. If the app is on this phone, open it with the button or copy the key.',
  },
  'security.setup.qr': { es: 'Código QR para tu app', en: 'QR code for your app' },
  'security.setup.open': { es: 'Abrir en la app', en: 'Open in the app' },
  'security.setup.copy': { es: 'Copiar clave', en: 'Copy key' },
  'security.setup.hint': {
    es: 'Los 6 dígitos que muestra la app. Al activar, se cierran tus otras sesiones.',
    en: 'The 6 digits that the app shows. Turning this on signs you out everywhere else.',
  },
  'security.codes': { es: 'Códigos de recuperación', en: 'Recovery codes' },
  'security.codes.keep': {
    es: 'Guárdalos fuera de tu teléfono: si lo pierdes, cada uno te deja entrar una vez. No volveremos a mostrarlos.',
    en: 'Keep them away from your phone: if you lose it, each one lets you in once. We won’t show them again.',
  },
  'security.codes.left': {
    es: '{count, plural, =0 {No te quedan códigos} one {Te queda un código} other {Te quedan # códigos}} de recuperación.',
    en: 'You have {count, plural, =0 {no recovery codes} one {one recovery code} other {# recovery codes}} left.',
  },
  'security.codes.renew': { es: 'Generar códigos nuevos', en: 'Get new codes' },
  'security.codes.copy': { es: 'Copiar', en: 'Copy' },
  'security.codes.download': { es: 'Descargar', en: 'Download' },
  'security.codes.saved': { es: 'Ya los guardé', en: 'I have saved them' },
  'security.app': { es: 'App de autenticación', en: 'Authenticator app' },
  'security.app.on': { es: 'Conectada', en: 'Connected' },
  'security.app.off': {
    es: 'Más segura que un celular, y no necesita señal.',
    en: 'Safer than a phone, and it needs no signal.',
  },
  'security.app.add': { es: 'Conectar', en: 'Connect' },
  'security.phone.add': { es: 'Recibir códigos en mi celular', en: 'Get codes on my phone' },
  'security.ask.phoneOff': {
    es: '¿Dejar de recibir códigos en tu celular?',
    en: 'Stop getting codes on your phone?',
  },
} as const
