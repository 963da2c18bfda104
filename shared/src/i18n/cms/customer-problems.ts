export const customerProblemMessages = {
  'customerExport.file': { es: 'clientes', en: 'customers' },
  'import.problem.noCustomerTable': {
    es: 'No se encontró una tabla. Hace falta un encabezado que nombre sus columnas, como Nombre, Correo o Teléfono.',
    en: 'No table was found. It needs a header that names its columns, such as Name, Email or Phone.',
  },
  'import.problem.noCustomers': {
    es: 'El archivo no tiene clientes.',
    en: 'The file has no customers.',
  },
  'import.problem.noPersonColumn': {
    es: 'Ninguna columna parece ser el nombre, el correo o el teléfono. Indica cuál es.',
    en: 'No column looks like the name, the email or the phone. Choose which one it is.',
  },
  'import.problem.otherCustomerSheet': {
    es: 'La hoja «{value}» también parece tener clientes y no se leyó. Guárdala en su propio archivo para importarla.',
    en: 'The sheet “{value}” seems to have customers too, and was not read. Save it as a file of its own to import it.',
  },
  'import.problem.productsFile': {
    es: 'Parece un archivo de productos, no de clientes. Impórtalo desde Productos.',
    en: 'This looks like a file of products, not of customers. Import it from Products.',
  },
  'import.problem.ordersFile': {
    es: 'Parece un archivo de pedidos. Exporta la lista de clientes y usa esa.',
    en: 'This looks like a file of orders. Export the list of customers and use that.',
  },
  'import.problem.headerIsCustomer': {
    es: 'La fila {row} parece un cliente, pero se tomó como encabezado y no se importará. Agrega arriba una fila con los nombres de las columnas.',
    en: 'Row {row} looks like a customer, but was taken as the header and won’t be imported. Add a row above it with the columns’ names.',
  },
  'import.problem.unreadConsent': {
    es: 'Esta columna parece decir quién acepta promociones, y no se leyó. Si es la que vale, elígela en Columnas.',
    en: 'This column seems to say who accepts marketing, and was not read. If it is the one that counts, choose it under Columns.',
  },
  'import.problem.unreadAddress': {
    es: 'Esta columna parece parte de una dirección, y no se leyó. Si lo es, elige qué parte en Columnas.',
    en: 'This column looks like part of an address, and was not read. If it is, choose which part under Columns.',
  },
  'import.problem.unreadContact': {
    es: 'Esta columna parece tener nombres, correos o teléfonos, y no se leyó. Si los quieres, elígela en Columnas.',
    en: 'This column seems to hold names, emails or phones, and was not read. If you want them, choose it under Columns.',
  },
  'import.problem.dayFirst': {
    es: 'Las fechas como «{value}» se leen como día/mes/año. Si no es así, escríbelas como 2025-12-31.',
    en: 'Dates such as “{value}” are read as day/month/year. If that is wrong, write them like 2025-12-31.',
  },
  'import.problem.withoutContact': {
    es: '{count, plural, one {La fila {row} no tiene correo ni teléfono, y solo se reconoce} other {# filas, desde la {row}, no tienen correo ni teléfono, y solo se reconocen}} por el nombre.',
    en: '{count, plural, one {Row {row} has no email or phone, and is} other {# rows, from row {row} on, have no email or phone, and are}} known only by name.',
  },
  'import.problem.keptInNotes': {
    es: '{count, plural, one {# correo o teléfono no es válido, y se guarda} other {# correos o teléfonos no son válidos, y se guardan}} en las notas. Los avisos dicen en qué filas.',
    en: '{count, plural, one {# email or phone isn’t valid, and is} other {# emails or phones aren’t valid, and are}} kept in the notes. The warnings name the rows.',
  },
  'import.problem.nobody': {
    es: 'La fila no tiene nombre, correo ni teléfono.',
    en: 'The row has no name, email or phone.',
  },
  'import.problem.customerTextTooLong': {
    es: 'El texto pasa de {limit, number} caracteres. Acórtalo.',
    en: 'The text is over {limit, number} characters. Shorten it.',
  },
  'import.problem.badEmail': {
    es: '«{value}» no es un correo válido. Se guarda en las notas.',
    en: '“{value}” is not a valid email. It is kept in the notes.',
  },
  'import.problem.badPhone': {
    es: '«{value}» no es un teléfono válido. Se guarda en las notas.',
    en: '“{value}” is not a valid phone. It is kept in the notes.',
  },
  'import.problem.phoneAbroad': {
    es: 'La dirección no es de México y «{value}» no dice de qué país es. Se guarda en las notas; escríbelo con + y su código.',
    en: 'The address is not in Mexico, and “{value}” names no country. It is kept in the notes; write it with + and its code.',
  },
  'import.problem.oddPostalCode': {
    es: '«{value}» no tiene los cinco dígitos de un código postal de México. Se guarda tal cual.',
    en: '“{value}” doesn’t have the five digits of a Mexican postal code. It is kept as it is.',
  },
  'import.problem.unclearConsent': {
    es: '«{value}» no es un sí ni un no, así que no cuenta como consentimiento.',
    en: '“{value}” is neither a yes nor a no, so it doesn’t count as consent.',
  },
  'import.problem.unclearDate': {
    es: '«{value}» no se entiende como una fecha pasada, así que se usa la de hoy. Escríbela como 2025-12-31.',
    en: '“{value}” can’t be read as a past date, so today’s is used. Write it like 2025-12-31.',
  },
  'import.problem.joinedRows': {
    es: '{count, plural, one {La fila {row} se junta} other {# filas, desde la {row}, se juntan}} con otra, por tener el mismo correo, o el mismo nombre sin un teléfono que las distinga. Los avisos dicen con cuál.',
    en: '{count, plural, one {Row {row} is} other {# rows, from row {row} on, are}} merged with another, for having the same email, or the same name and no phone that tells them apart. The warnings say which.',
  },
  'import.problem.namesakeCustomers': {
    es: '{count, plural, one {La fila {row} entra como cliente nuevo} other {# filas, desde la {row}, entran como clientes nuevos}}, aunque ya hay alguien con ese nombre y sin correo ni teléfono. Si vino de la última importación, deshazla primero.',
    en: '{count, plural, one {Row {row} comes in as a new customer} other {# rows, from row {row} on, come in as new customers}}, though there is someone of that name with no email or phone. If they came with the last import, undo it first.',
  },
  'import.problem.sameCustomer': {
    es: 'Es el mismo cliente que en la fila {row}, así que se juntan.',
    en: 'This is the same customer as in row {row}, so they are merged.',
  },
  'import.problem.keepsValue': {
    es: 'La tienda ya tiene «{stored}», y no se cambia por «{value}». Puedes corregirlo en la ficha del cliente.',
    en: 'The shop already has “{stored}”, which is not replaced by “{value}”. You can correct it on the customer’s screen.',
  },
  'import.problem.keepsNo': {
    es: 'Ya dijo que no acepta promociones, y una importación no lo cambia.',
    en: 'They have already declined marketing, and an import doesn’t change that.',
  },
  'import.problem.keepsYes': {
    es: 'El equipo anotó que sí acepta promociones, y se conserva. Si ya no, retíralo en la ficha del cliente.',
    en: 'The team recorded that they accept marketing, and that stays. If they no longer do, withdraw it on the customer’s screen.',
  },
  'import.problem.notesFull': {
    es: 'Las notas pasarían de {limit, number} caracteres, así que una parte no se guarda.',
    en: 'The notes would be over {limit, number} characters, so some of them are not kept.',
  },
  'import.problem.addressesFull': {
    es: 'El cliente ya tiene {limit} direcciones, así que esta no se guarda.',
    en: 'The customer already has {limit} addresses, so this one is not kept.',
  },
} as const
