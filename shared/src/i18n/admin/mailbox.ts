export const adminMailboxMessages = {
  'mailbox.title': { es: 'Buzón', en: 'Mailbox' },
  'mailbox.count': {
    es: '{count, plural, one {# correo} other {# correos}} en los últimos {days} días',
    en: '{count, plural, one {# email} other {# emails}} in the last {days} days',
  },
  'mailbox.local': {
    es: 'Tus correos no salen de la tienda',
    en: 'Your emails are not leaving the shop',
  },
  'mailbox.localHint': {
    es: 'Llegan aquí y nadie más los recibe. Para enviarlos, conecta tu servidor de correo.',
    en: 'They land here and nobody else gets them. To send them, connect your mail server.',
  },
  'mailbox.smtp': { es: 'Tus correos salen por SMTP', en: 'Your emails go out over SMTP' },
  'mailbox.smtpHint': {
    es: 'Aquí solo quedan los de antes de configurarlo.',
    en: 'Only those from before you set it up remain here.',
  },
  'mailbox.empty': { es: 'El buzón está vacío', en: 'The mailbox is empty' },
  'mailbox.emptyHint': {
    es: 'Mientras no haya SMTP, cada correo que escriba la tienda aparece aquí.',
    en: 'While there is no SMTP, each email that the shop writes appears here.',
  },
  'mailbox.to': { es: 'Para: {address}', en: 'To: {address}' },
  'mailbox.replyTo': { es: 'Responder a: {address}', en: 'Reply to: {address}' },
  'mailbox.loadFailed': { es: 'No pudimos abrir el buzón', en: 'We could not open the mailbox' },
  'mailbox.emailFailed': { es: 'No pudimos abrir este correo', en: 'We could not open this email' },
  'mailbox.retry': { es: 'Reintentar', en: 'Try again' },
  'mailbox.noServer': {
    es: 'La tienda no tiene servidor de correo: tus clientes no reciben sus correos ni tus respuestas.',
    en: 'The shop has no mail server: your customers get neither its emails nor your replies.',
  },
  'failedEmails.title': { es: 'Correos sin enviar', en: 'Unsent emails' },
  'failedEmails.description': {
    es: 'Si el servidor de correo no responde, seguimos intentando por cinco días. Si rechaza un correo, queda aquí {days} días para que lo reintentes.',
    en: 'If the mail server doesn’t answer, we keep trying for five days. If it refuses an email, that stays here for {days} days for you to retry.',
  },
  'failedEmails.count': {
    es: '{count, plural, one {No se pudo enviar # correo} other {No se pudieron enviar # correos}}',
    en: '{count, plural, one {# email} other {# emails}} couldn’t be sent',
  },
  'failedEmails.whereToLook': {
    es: 'Si no sale, lo verás aquí y en Por atender.',
    en: 'If it fails, you’ll see that here and under Needs attention.',
  },
  'failedEmails.loadFailed': {
    es: 'No pudimos cargar los correos',
    en: 'We couldn’t load the emails',
  },
  'failedEmails.empty': { es: 'No hay correos con problemas', en: 'No email has failed' },
  'failedEmails.retrying': { es: 'Seguimos intentando', en: 'Still trying' },
  'failedEmails.stopped': { es: 'No se envió', en: 'Not sent' },
  'failedEmails.why.retrying': {
    es: 'El servidor de correo no responde, o pidió esperar.',
    en: 'The mail server isn’t answering, or has asked us to wait.',
  },
  'failedEmails.why.stopped': {
    es: 'Revisa que la dirección esté bien escrita. Si fallan todos los correos, revisa los datos del servidor.',
    en: 'Check the address. If every email fails, check the mail server’s details.',
  },
  'failedEmails.why.expired': {
    es: 'Su enlace ya venció. Hay que pedir otro, o reenviar la invitación.',
    en: 'Its link has expired. They must ask for another, or be invited again.',
  },
  'failedEmails.retryAll': { es: 'Reintentar todos', en: 'Retry all' },
  'failedEmails.retried': {
    es: 'Lo intentamos de nuevo. Si falla, volverá a aparecer aquí.',
    en: 'Trying again. If it fails, it will be back here.',
  },
  'failedEmails.discard': { es: 'Descartar', en: 'Discard' },
  'failedEmails.confirmDiscard': { es: '¿Descartar este correo?', en: 'Discard this email?' },
  'failedEmails.discardHint': {
    es: '«{subject}» ya no se enviará a {to}. No se puede deshacer.',
    en: '“{subject}” will never be sent to {to}. This can’t be undone.',
  },
  'failedEmails.discarded': { es: 'Correo descartado', en: 'Email discarded' },
} as const
