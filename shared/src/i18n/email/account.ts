export const accountEmailMessages = {
  'email.verify.subject': { es: 'Confirma tu correo', en: 'Confirm your email' },
  'email.verify.body': {
    es: 'Ya casi tienes tu cuenta. Confirma que este correo es tuyo y elige una contraseña.',
    en: 'Your account is almost ready. Confirm that this email is yours and choose a password.',
  },
  'email.verify.button': { es: 'Confirmar mi correo', en: 'Confirm my email' },
  'email.registered.subject': { es: 'Ya tienes una cuenta', en: 'You already have an account' },
  'email.registered.body': {
    es: 'Nos pidieron crear una cuenta con este correo, pero ya tienes una. Inicia sesión como siempre o, si no recuerdas tu contraseña, elige otra.',
    en: 'We were asked to create an account with this email, but you already have one. Sign in as usual or, if you have forgotten your password, choose another.',
  },
  'email.reset.subject': { es: 'Restablece tu contraseña', en: 'Reset your password' },
  'email.reset.body': {
    es: 'Nos pidieron cambiar la contraseña de tu cuenta. Al elegir una nueva, se cerrará tu sesión en todos tus dispositivos.',
    en: 'We were asked to reset the password of your account. Choosing a new one signs you out on every device.',
  },
  'email.reset.button': { es: 'Elegir una contraseña', en: 'Choose a password' },
  'email.invite.subject': {
    es: 'Te invitaron al equipo de la tienda',
    en: 'You are invited to the shop’s team',
  },
  'email.invite.body': {
    es: '{host} te invitó al equipo, con el rol {role}. Elige una contraseña para entrar; si ya tenías cuenta en la tienda, reemplaza a la anterior.',
    en: '{host} invited you to the team, with the role {role}. Choose a password to get in; if you already had an account in the shop, it replaces the old one.',
  },
  'email.invite.note': {
    es: 'El enlace sirve una sola vez y vence en {days} días.',
    en: 'The link works once and expires in {days} days.',
  },
  'email.link.note': {
    es: 'El enlace sirve una sola vez y vence en {hours, plural, one {una hora} other {# horas}}. Si no fuiste tú, ignora este correo: nada va a cambiar.',
    en: 'The link works once and expires in {hours, plural, one {an hour} other {# hours}}. If this wasn’t you, ignore this email: nothing will change.',
  },
  'email.code.subject': { es: 'Tu código para entrar', en: 'Your sign-in code' },
  'email.code.body': {
    es: 'Escribe este código en la página donde lo pediste. Nadie de la tienda te lo va a pedir.',
    en: 'Enter this code on the page where you asked for it. Nobody from the shop will ask you for it.',
  },
  'email.code.note': {
    es: 'Sirve una sola vez y vence en {minutes} minutos. Si no fuiste tú, ignora este correo: nada va a cambiar.',
    en: 'It works once and expires in {minutes} minutes. If this wasn’t you, ignore this email: nothing will change.',
  },
  'email.code.team.subject': {
    es: 'El equipo entra sin código',
    en: 'The team signs in without a code',
  },
  'email.code.team': {
    es: 'Nos pidieron un código para tu cuenta, pero el equipo de la tienda no entra con códigos. Usa tu contraseña o una cuenta que hayas vinculado.',
    en: 'We were asked for a code for your account, but the shop’s team doesn’t sign in with codes. Use your password, or an account that you have linked.',
  },
  'email.codeLimit.subject': {
    es: 'Se llegó al límite diario de códigos',
    en: 'The daily limit of codes was reached',
  },
  'email.codeLimit.body': {
    es: 'Hoy se enviaron {limit, plural, one {# código} other {# códigos}} por SMS o WhatsApp, y no saldrán más hasta mañana. Las otras formas de entrar siguen funcionando. Si no esperabas tantos, revisa tu cuenta de Twilio; si hacen falta más, sube el límite.',
    en: '{limit, plural, one {# code} other {# codes}} went by SMS or WhatsApp today, and no more will until tomorrow. The other ways to sign in still work. If you didn’t expect so many, check your Twilio account; if more are needed, raise the limit.',
  },
  'email.changed.password.subject': { es: 'Cambió tu contraseña', en: 'Your password was changed' },
  'email.changed.password.body': {
    es: 'Tu cuenta tiene una contraseña nueva.',
    en: 'Your account has a new password.',
  },
  'email.changed.email.subject': {
    es: 'Cambió el correo de tu cuenta',
    en: 'Your account’s email was changed',
  },
  'email.changed.email.body': {
    es: 'Tu cuenta ahora usa otro correo, y ya no podrás entrar con este.',
    en: 'Your account now uses another email, and you can no longer sign in with this one.',
  },
  'email.changed.linked.subject': {
    es: 'Hay una nueva forma de entrar a tu cuenta',
    en: 'There is a new way to sign in to your account',
  },
  'email.changed.linked.body': {
    es: 'Ahora se puede entrar a tu cuenta con {identity}.',
    en: 'Your account can now be opened with {identity}.',
  },
  'email.changed.unlinked.subject': {
    es: 'Se quitó una forma de entrar a tu cuenta',
    en: 'A way to sign in to your account was removed',
  },
  'email.changed.unlinked.body': {
    es: 'Ya no se puede entrar a tu cuenta con {identity}.',
    en: 'Your account can no longer be opened with {identity}.',
  },
  'email.changed.secondStep.subject': {
    es: 'Cambió tu verificación en dos pasos',
    en: 'Your two-step verification was changed',
  },
  'email.changed.secondStep.body': {
    es: '{change, select, app {Se conectó una app de autenticación.} phone {Tus códigos ahora pueden llegar a un celular que se acaba de confirmar.} noPhone {Tus códigos ya no llegarán a tu celular.} other {Se desactivó, y ya no te pediremos un código al entrar.}}',
    en: '{change, select, app {An authenticator app was connected.} phone {Your codes can now go to a phone that was just confirmed.} noPhone {Your codes will no longer go to your phone.} other {It was turned off, and we will no longer ask for a code when you sign in.}}',
  },
  'email.changed.reset': {
    es: 'Si fuiste tú, no tienes que hacer nada. Si no, restablece tu contraseña ahora: eso cierra todas las sesiones y quita los celulares y las cuentas vinculadas con otro correo.',
    en: 'If it was you, there is nothing to do. If not, reset your password now: that ends every sign-in, and removes linked phones and accounts with another email.',
  },
  'email.changed.reset.button': { es: 'Restablecer mi contraseña', en: 'Reset my password' },
  'email.changed.contact': {
    es: 'Si no lo esperabas, avísanos cuanto antes.',
    en: 'If you didn’t expect this, tell us at once.',
  },
  'email.changed.contact.button': { es: 'Escribir a la tienda', en: 'Write to the shop' },
} as const
