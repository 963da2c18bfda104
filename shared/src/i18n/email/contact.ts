export const contactEmailMessages = {
  'email.contact.subject': { es: 'Nuevo mensaje: {subject}', en: 'New message: {subject}' },
  'email.contact.open': { es: 'Abrir el mensaje', en: 'Open the message' },
  'email.contact.reply': {
    es: 'Llegó por el formulario de contacto. Responde a este correo para contestarle.',
    en: 'This came through the contact form. Reply to this email to answer it.',
  },
  'email.answer.subject': {
    es: 'Respuesta a tu mensaje: {subject}',
    en: 'Reply to your message: {subject}',
  },
  'email.answer.yours': { es: 'Nos escribiste', en: 'You wrote' },
} as const
