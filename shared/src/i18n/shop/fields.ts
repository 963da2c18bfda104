export const fieldMessages = {
  'field.invalid': { es: 'Revisa este dato.', en: 'Check this value.' },
  'field.required': { es: 'Completa este campo.', en: 'Fill in this field.' },
  'field.tooLong': { es: 'Este texto es demasiado largo.', en: 'This text is too long.' },
  'field.choice': { es: 'Elige una de las opciones.', en: 'Choose one of the options.' },
  'field.email': {
    es: 'Escribe un correo como nombre@ejemplo.com.',
    en: 'Enter an email like name@example.com.',
  },
  'field.phone': {
    es: 'Escribe los 10 dígitos. Si es de otro país, empieza con + y su código.',
    en: 'Enter 10 digits, or start with + and the country code.',
  },
  'field.phone.hint': {
    es: 'Si no es de México (+52), empieza con + y el código del país.',
    en: 'For a number outside Mexico (+52), start with + and its country code.',
  },
  'field.postalCodeUnknown': {
    es: 'Ese código postal no existe: ninguno empieza con 00.',
    en: 'That postal code does not exist: none starts with 00.',
  },
  'field.postalCode': {
    es: 'El código postal tiene 5 dígitos.',
    en: 'A postal code has 5 digits.',
  },
  'field.quantity': {
    es: 'La cantidad debe ser un número entero de 1 a 99.',
    en: 'The quantity must be a whole number from 1 to 99.',
  },
  'field.lines': {
    es: 'El carrito debe tener de 1 a 100 artículos.',
    en: 'The cart must hold 1 to 100 items.',
  },
  'field.color': {
    es: 'Escribe un color como #a4472a',
    en: 'Enter a colour such as #a4472a',
  },
  'field.amount': {
    es: 'Escribe un monto de 0 o más, con dos decimales como máximo.',
    en: 'Enter an amount of 0 or more, with two decimals at most.',
  },
  'field.stock': {
    es: 'Las existencias deben ser un número entero de 0 o más.',
    en: 'Stock must be a whole number, 0 or more.',
  },
  'field.payment': {
    es: 'Esta forma de pago no está disponible para tu pedido.',
    en: 'This payment method is not available for your order.',
  },
  'field.delivery': {
    es: 'Esta forma de entrega no está disponible.',
    en: 'This delivery method is not available.',
  },
  'field.idempotencyKey': {
    es: 'Envía el encabezado Idempotency-Key, de hasta 200 caracteres.',
    en: 'Send an Idempotency-Key header of up to 200 characters.',
  },
  'field.password': {
    es: 'La contraseña debe tener de 10 a 200 caracteres.',
    en: 'A password needs 10 to 200 characters.',
  },
  'field.rfc': {
    es: 'Revisa el RFC: son 12 o 13 caracteres, con homoclave.',
    en: 'Check the RFC: it has 12 or 13 characters.',
  },
  'field.regimeOfCompanies': {
    es: 'Ese régimen es de personas morales, y el RFC es de una persona física.',
    en: 'That regime is for companies, and the RFC is a person’s.',
  },
  'field.regimeOfPersons': {
    es: 'Ese régimen es de personas físicas, y el RFC es de una persona moral.',
    en: 'That regime is for persons, and the RFC is a company’s.',
  },
  'field.invoiceName': {
    es: 'El SAT no admite el signo | en el nombre.',
    en: 'SAT does not accept the | sign in a name.',
  },
  'field.invoiceUse': {
    es: 'Tu régimen fiscal solo admite el uso S01.',
    en: 'Your tax regime allows only use S01.',
  },
  'field.link': {
    es: 'Escribe un enlace que empiece con https://.',
    en: 'Enter a link that starts with https://.',
  },
  'field.refund': {
    es: 'El reembolso debe ser mayor que 0 y no pasar de lo que queda pagado.',
    en: 'A refund must be above 0, and no more than what remains paid.',
  },
  'field.tags': {
    es: 'Usa hasta 250 etiquetas, de hasta 255 caracteres cada una.',
    en: 'Use up to 250 tags, of up to 255 characters each.',
  },
  'field.clabe': {
    es: 'Revisa la CLABE: son 18 dígitos y el último es de control.',
    en: 'Check the CLABE: it has 18 digits, and the last is a check digit.',
  },
} as const

export type FieldMessageId = keyof typeof fieldMessages
