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
} as const
