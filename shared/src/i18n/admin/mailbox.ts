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
    es: 'Llegan aquí y nadie más los recibe. Para enviarlos, agrega los datos SMTP de tu proveedor de correo al archivo .env y reinicia la tienda:',
    en: 'They land here and nobody else gets them. To send them, add your mail provider’s SMTP details to the .env file and restart the shop:',
  },
  'mailbox.example': {
    es: 'SMTP_URL=smtps://usuario:clave@smtp.example.com\nMAIL_FROM=hola@example.com',
    en: 'SMTP_URL=smtps://user:password@smtp.example.com\nMAIL_FROM=hello@example.com',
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
} as const
