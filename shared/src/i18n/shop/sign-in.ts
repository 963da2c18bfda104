export const signInMessages = {
  'signIn.provider': { es: 'Continuar con {provider}', en: 'Continue with {provider}' },
  'signIn.orPassword': { es: 'o con tu contraseña', en: 'or with your password' },
  'signIn.problem.expired': {
    es: 'Ese intento venció, o empezó en otro navegador. Inténtalo de nuevo.',
    en: 'That attempt expired, or began in another browser. Please try again.',
  },
  'signIn.problem.denied': {
    es: 'Lo cancelaste, y no cambió nada.',
    en: 'You cancelled, and nothing changed.',
  },
  'signIn.problem.failed': {
    es: 'Ese servicio no respondió como esperábamos. Inténtalo de nuevo, o entra de otra forma.',
    en: 'That service did not answer as expected. Try again, or sign in another way.',
  },
  'signIn.problem.unverified': {
    es: 'Ese servicio no ha confirmado tu correo. Confírmalo allá, o entra de otra forma.',
    en: 'That service has not confirmed your email. Confirm it there, or sign in another way.',
  },
  'signIn.problem.notLinked': {
    es: 'Ya hay una cuenta con ese correo, y no está vinculada a ese servicio. Entra de otra forma y vincúlalo en Seguridad.',
    en: 'An account has that email, and is not linked to that service. Sign in another way, then link it under Security.',
  },
  'signIn.problem.notTeam': {
    es: 'Esa cuenta no es de nadie del equipo. Si es tuya, entra con tu contraseña y vincúlala en Seguridad.',
    en: 'That account is not a team member’s. If it is yours, sign in with your password and link it under Security.',
  },
  'signIn.problem.taken': {
    es: 'Esa forma de entrar ya es de otra cuenta de la tienda. Elige otra, o entra a esa cuenta y quítala primero.',
    en: 'That way to sign in belongs to another account of this shop. Choose another, or sign in to that account and remove it first.',
  },
  'signIn.channel': { es: '¿Por dónde te lo enviamos?', en: 'How should we send it?' },
  'signIn.channel.email': { es: 'Correo', en: 'Email' },
  'signIn.channel.whatsapp': { es: 'WhatsApp', en: 'WhatsApp' },
  'signIn.channel.sms': { es: 'SMS', en: 'SMS' },
  'signIn.code': { es: 'Entrar con un código', en: 'Sign in with a code' },
  'signIn.code.description': {
    es: 'Te enviamos un código de un solo uso. No necesitas contraseña.',
    en: 'We’ll send you a one-time code. You need no password.',
  },
  'signIn.code.emailHint': {
    es: 'Si aún no tienes cuenta, la creamos con este correo.',
    en: 'If you have no account yet, we’ll make one with this email.',
  },
  'signIn.code.phoneHint': {
    es: 'El que agregaste en Seguridad, dentro de tu cuenta.',
    en: 'The one that you added under Security, in your account.',
  },
  'signIn.code.send': { es: 'Enviar código', en: 'Send code' },
  'signIn.code.enter': { es: 'Escribe tu código', en: 'Enter your code' },
  'signIn.code.sent.email': { es: 'Te lo enviaremos a {email}.', en: 'We’ll send it to {email}.' },
  'signIn.code.sent.phone': {
    es: 'Si {phone} está en una cuenta, te lo enviaremos por {channel}.',
    en: 'If {phone} is on an account, we’ll send it by {channel}.',
  },
  'signIn.code.lasts': {
    es: 'Sirve una sola vez y vence en {minutes} minutos.',
    en: 'It works once and expires in {minutes} minutes.',
  },
  'signIn.code.demo': {
    es: 'Esta tienda de demostración no envía correos: el código llega al buzón de su administración.',
    en: 'This demo shop sends no email: the code lands in its admin’s mailbox.',
  },
  'signIn.code.phoneHelp': {
    es: '¿No llega? Entra de otra forma y revisa en Seguridad que agregaste este celular.',
    en: 'Nothing came? Sign in another way, and check under Security that you added this phone.',
  },
  'signIn.code.again': { es: 'Enviar otro código', en: 'Send another code' },
  'signIn.code.resent': {
    es: 'Pediste otro código. Usa el más reciente.',
    en: 'You asked for another code. Use the latest.',
  },
  'signIn.code.change': { es: 'Cambiar mis datos', en: 'Change my details' },
  'signIn.code.wrong': {
    es: 'Ese código no es correcto. Si pediste varios, usa el más reciente.',
    en: 'That code is wrong. If you asked for several, use the latest.',
  },
  'signIn.code.dead': {
    es: 'Ese código venció, ya se usó o tuvo demasiados intentos. Pide otro.',
    en: 'That code has expired, was used or had too many tries. Ask for another.',
  },
  'signIn.code.tooMany': {
    es: 'Ya se pidieron muchos códigos hoy. Entra de otra forma, o inténtalo mañana.',
    en: 'Too many codes were asked for today. Sign in another way, or try tomorrow.',
  },
  'signIn.step.description': { es: 'Falta el segundo paso.', en: 'One more step.' },
  'signIn.step.hint.phone': {
    es: 'El que pidas a tu celular, o un código de recuperación.',
    en: 'The one that we send to your phone, or a recovery code.',
  },
  'signIn.step.hint.both': {
    es: 'El de tu app, el que pidas a tu celular o un código de recuperación.',
    en: 'From your app, one that we send to your phone, or a recovery code.',
  },
  'signIn.step.send': {
    es: 'Enviar por {channel} al ••{ending}',
    en: 'Send by {channel} to ••{ending}',
  },
  'signIn.step.sent': {
    es: 'Enviamos el código al celular que termina en {ending}.',
    en: 'We sent the code to the phone ending in {ending}.',
  },
  'signIn.step.noPhones': {
    es: 'La tienda ya no envía códigos a celulares. Usa otro de tus códigos.',
    en: 'The shop no longer sends codes to phones. Use another of your codes.',
  },
  'signIn.step.dead': {
    es: 'Este inicio de sesión venció o tuvo demasiados intentos. Empieza de nuevo.',
    en: 'This sign-in has expired or had too many tries. Start again.',
  },
  'signIn.step.back': { es: 'Empezar de nuevo', en: 'Start again' },
  'signIn.phone': { es: 'Celular', en: 'Mobile phone' },
  'signIn.phone.add': { es: 'Agregar un celular', en: 'Add a phone' },
  'signIn.phone.change': { es: 'Cambiar de celular', en: 'Change phone' },
  'signIn.phone.by.sms': {
    es: 'Te enviaremos un código por SMS.',
    en: 'We’ll send it a code by SMS.',
  },
  'signIn.phone.by.whatsapp': {
    es: 'Te enviaremos un código por WhatsApp.',
    en: 'We’ll send it a code by WhatsApp.',
  },
  'signIn.phone.sent': {
    es: 'Enviamos un código por {channel} al {phone}.',
    en: 'We sent a code by {channel} to {phone}.',
  },
  'signIn.phone.retry': {
    es: 'Corregir el número o pedir otro código',
    en: 'Fix the number or ask for another code',
  },
  'signIn.phone.verify': { es: 'Confirmar', en: 'Confirm' },
  'signIn.phone.done': {
    es: 'Ya puedes entrar con tu celular',
    en: 'You can now sign in with your phone',
  },
  'signIn.phone.off': {
    es: 'La tienda no envía códigos por ese medio.',
    en: 'The shop doesn’t send codes that way.',
  },
  'signIn.phone.limit': {
    es: 'Hoy ya no podemos enviar más códigos a celulares. Usa otra forma, o inténtalo mañana.',
    en: 'We can send no more codes to phones today. Use another way, or try tomorrow.',
  },
  'signIn.phone.failed': {
    es: 'No pudimos enviar el código. Revisa que sea un celular, o inténtalo en unos minutos.',
    en: 'We couldn’t send the code. Check that it is a mobile number, or try in a few minutes.',
  },
  'signIn.phone.unchecked': {
    es: 'No pudimos comprobar el código. Inténtalo de nuevo.',
    en: 'We couldn’t check the code. Please try again.',
  },
  'signIn.loadFailed': {
    es: 'No pudimos cargar tus formas de entrar',
    en: 'We could not load your ways to sign in',
  },
  'signIn.ways': { es: 'Formas de entrar', en: 'Ways to sign in' },
  'signIn.ways.description': {
    es: 'Con cualquiera de ellas entras a esta cuenta. Te avisamos por correo cuando cambian.',
    en: 'Any of these opens this account. We email you when they change.',
  },
  'signIn.ways.emailCode': { es: 'Código por correo', en: 'Code by email' },
  'signIn.ways.off': {
    es: '{name} · no disponible por ahora',
    en: '{name} · not available for now',
  },
  'signIn.link': { es: 'Vincular {provider}', en: 'Link {provider}' },
  'signIn.link.another': {
    es: 'Vincular otra cuenta de {provider}',
    en: 'Link another {provider} account',
  },
  'signIn.link.description': {
    es: 'Irás a {provider} a elegir tu cuenta, y volverás aquí.',
    en: 'You’ll go to {provider} to choose your account, and come back here.',
  },
  'signIn.link.done': {
    es: 'Quedó vinculada. Ya puedes entrar con ella.',
    en: 'It is linked. You can now sign in with it.',
  },
  'signIn.unlink': { es: 'Quitar', en: 'Remove' },
  'signIn.unlink.named': { es: 'Quitar {name}', en: 'Remove {name}' },
  'signIn.unlink.title': { es: '¿Quitar esta forma de entrar?', en: 'Remove this way to sign in?' },
  'signIn.unlink.description': {
    es: 'Ya no podrás entrar con {title} ({name}). Tus sesiones abiertas siguen igual.',
    en: 'You will no longer sign in with {title} ({name}). Your open sign-ins stay as they are.',
  },
  'signIn.unlink.done': { es: 'Quitaste {name}', en: '{name} was removed' },
  'signIn.lastWay': {
    es: 'Es tu única forma de entrar. Crea una contraseña o vincula otra antes de quitarla.',
    en: 'It is your only way to sign in. Create a password or link another before you remove it.',
  },
  'signIn.again': {
    es: 'Por seguridad, cierra tu sesión y vuelve a entrar antes de hacer este cambio.',
    en: 'To be safe, sign out and in again before you make this change.',
  },
  'signIn.again.noWay': {
    es: 'Este cambio pide volver a entrar, y por ahora no tienes cómo. No cierres tu sesión: escríbenos y te ayudamos a crear una contraseña.',
    en: 'This change needs a fresh sign-in, and for now you have no way to sign in. Don’t sign out: write to us, and we’ll help you create a password.',
  },
  'signIn.again.button': { es: 'Volver a entrar', en: 'Sign in again' },
  'signIn.setPassword': { es: 'Crear contraseña', en: 'Create a password' },
  'signIn.setPassword.description': {
    es: 'No tienes una, y no hace falta. Si la creas, se cierran tus sesiones en otros dispositivos.',
    en: 'You have none, and need none. Creating one signs you out on your other devices.',
  },
  'signIn.setPassword.done': { es: 'Ya tienes contraseña', en: 'You now have a password' },
  'signIn.open.this': { es: 'Este dispositivo', en: 'This device' },
  'signIn.open.unknown': { es: 'Dispositivo sin identificar', en: 'Unknown device' },
  'signIn.open.since': { es: 'Desde el {date}', en: 'Since {date}' },
  'signIn.open.endNamed': {
    es: 'Cerrar sesión en {device}, abierta el {date}',
    en: 'Sign out of {device}, opened {date}',
  },
  'signIn.open.ended': { es: 'Cerraste esa sesión', en: 'That device is signed out' },
  'signIn.open.endOthers': { es: 'Cerrar las demás', en: 'Sign out elsewhere' },
  'signIn.open.othersEnded': {
    es: 'Cerraste tus otras sesiones',
    en: 'Your other devices are signed out',
  },
  'signIn.open.more': {
    es: 'Y {count, plural, one {una sesión más antigua} other {# sesiones más antiguas}}.',
    en: 'And {count, plural, one {one older sign-in} other {# older sign-ins}}.',
  },
} as const
