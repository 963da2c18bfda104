// The export is recognised by its headers: `customerImport.field` and `customers.address` keep their words.
export const adminCustomerImportMessages = {
  'customerImport.title': { es: 'Importar clientes', en: 'Import customers' },
  'customerImport.intro': {
    es: 'Trae tu lista, o lo que exportaste de Shopify, WooCommerce o Tiendanube. Antes de guardar nada, verás qué va a cambiar.',
    en: 'Bring your own list, or an export from Shopify, WooCommerce or Tiendanube. You will see what changes before anything is saved.',
  },
  'customerImport.help.sheet': {
    es: 'Basta una columna Nombre y otra Correo o Teléfono. Si quieres, agrega Calle, Colonia, Código postal, Ciudad, Estado, Notas y Acepta promociones (sí o no).',
    en: 'A Name column and an Email or Phone column are enough. Add Street, Neighborhood, Postal code, City, State, Notes and Accepts marketing (yes or no) if you like.',
  },
  'customerImport.help.shopify': {
    es: 'En Clientes, elige Exportar, y todos los clientes en CSV.',
    en: 'In Customers, choose Export, and all customers as CSV.',
  },
  'customerImport.help.woocommerce': {
    es: 'En WooCommerce, abre Clientes y elige Descargar. Ese archivo no trae calles ni teléfonos: para tenerlos, usa un plugin que exporte usuarios.',
    en: 'Under WooCommerce, open Customers and choose Download. That file has no streets or phones: for those, use a plugin that exports users.',
  },
  'customerImport.help.tiendanube': {
    es: 'En Clientes, abre Más opciones y exporta la lista.',
    en: 'In Customers, open More options and export the list.',
  },
  'customerImport.unknownHint': {
    es: 'Basta con elegir cuál es el nombre, el correo o el teléfono.',
    en: 'The name, the email or the phone is all that is needed.',
  },
  'customerImport.columns': { es: 'Columnas', en: 'Columns' },
  'customerImport.skipErrors': {
    es: 'Omitir las filas con errores',
    en: 'Skip the rows with errors',
  },
  'customerImport.items': { es: 'Clientes', en: 'Customers' },
  'customerImport.itemsHint': {
    es: 'Revisa nombres y datos de contacto',
    en: 'Check names and contact details',
  },
  'customerImport.search': { es: 'Buscar por nombre o correo', en: 'Search by name or email' },
  'customerImport.figure.create': {
    es: '{count, plural, one {cliente nuevo} other {clientes nuevos}}',
    en: '{count, plural, one {new customer} other {new customers}}',
  },
  'customerImport.figure.update': { es: 'con cambios', en: 'with changes' },
  'customerImport.figure.skip': { es: 'sin cambios', en: 'unchanged' },
  'customerImport.figure.leftOut': {
    es: '{count, plural, one {fila se queda fuera} other {filas se quedan fuera}}',
    en: '{count, plural, one {row left out} other {rows left out}}',
  },
  'customerImport.consenting': {
    es: '{count, plural, =0 {Ninguno acepta} one {# acepta} other {# aceptan}} promociones.',
    en: '{count, plural, =0 {None of them accepts} one {# of them accepts} other {# of them accept}} marketing.',
  },
  'customerImport.quiet': {
    es: 'Importar no envía correos ni crea cuentas.',
    en: 'Importing sends no email and creates no account.',
  },
  'customerImport.start': {
    es: '{count, plural, one {Importar # cliente} other {Importar # clientes}}',
    en: '{count, plural, one {Import # customer} other {Import # customers}}',
  },
  'customerImport.failed': { es: 'La importación no terminó', en: 'The import didn’t finish' },
  'customerImport.nothingToDo': {
    es: 'Tu tienda ya tiene estos clientes, y no hay nada que cambiar.',
    en: 'Your shop already has these customers, and there is nothing to change.',
  },
  'customerImport.last': { es: 'Última importación', en: 'Last import' },
  'customerImport.lastFailed': {
    es: 'No se pudo cargar la última importación',
    en: 'Failed to load the last import',
  },
  'customerImport.state.done': {
    es: 'Listo: tus clientes ya están en la tienda.',
    en: 'Done: your customers are in the shop.',
  },
  'customerImport.state.unfinished': {
    es: 'Aún no termina. Si se interrumpió, importa el mismo archivo otra vez: nada se duplica.',
    en: 'It hasn’t finished. If it was cut short, import the same file again: nothing is duplicated.',
  },
  'customerImport.state.undoing': {
    es: 'Aún no termina de deshacerse. Si se interrumpió, deshazla otra vez.',
    en: 'It isn’t fully undone yet. If that was cut short, undo it again.',
  },
  'customerImport.state.undone': {
    es: 'Se deshizo.{removed, plural, =0 {} one { Se quitó # cliente.} other { Se quitaron # clientes.}}{restored, plural, =0 {} one { # cliente volvió a como estaba.} other { # clientes volvieron a como estaban.}}{kept, plural, =0 {} one { # se queda como está, porque tuvo actividad después.} other { # se quedan como están, porque tuvieron actividad después.}}',
    en: 'It was undone.{removed, plural, =0 {} one { # customer was removed.} other { # customers were removed.}}{restored, plural, =0 {} one { # customer is back as before.} other { # customers are back as before.}}{kept, plural, =0 {} one { # was left alone, having been active since.} other { # were left alone, having been active since.}}',
  },
  'customerImport.see': { es: 'Ver clientes', en: 'See customers' },
  'customerImport.undo': { es: 'Deshacer importación', en: 'Undo import' },
  'customerImport.undo.title': {
    es: '¿Deshacer la última importación?',
    en: 'Undo the last import?',
  },
  'customerImport.undo.hint': {
    es: 'Se quitan los clientes que agregó, y los que cambió vuelven a estar como antes. No se toca a quien haya comprado, abierto una cuenta o sido editado desde entonces.',
    en: 'The customers it added are removed, and those it changed go back to how they were. Anyone who has ordered, opened an account or been edited since is left alone.',
  },
  'customerImport.undo.submit': { es: 'Sí, deshacerla', en: 'Yes, undo it' },
  'customerImport.field.name': { es: 'Nombre completo', en: 'Full name' },
  'customerImport.field.firstName': { es: 'Nombre de pila', en: 'First name' },
  'customerImport.field.lastName': { es: 'Apellidos', en: 'Last name' },
  'customerImport.field.email': { es: 'Correo', en: 'Email' },
  'customerImport.field.otherEmail': { es: 'Otro correo', en: 'Other email' },
  'customerImport.field.phone': { es: 'Teléfono', en: 'Phone' },
  'customerImport.field.otherPhone': { es: 'Otro teléfono', en: 'Other phone' },
  'customerImport.field.notes': { es: 'Notas', en: 'Notes' },
  'customerImport.field.extra': {
    es: 'Otro dato, para las notas',
    en: 'Something else, for the notes',
  },
  'customerImport.field.marketing': { es: 'Acepta promociones', en: 'Accepts marketing' },
  'customerImport.field.marketingAt': { es: 'Fecha de su respuesta', en: 'Date of their answer' },
  'customerImport.field.marketingSource': {
    es: 'Origen de su respuesta',
    en: 'Source of their answer',
  },
  'customerImport.field.since': { es: 'Cliente desde', en: 'Customer since' },
  'customerImport.field.id': { es: 'ID de Vitrina', en: 'Vitrina ID' },
  'customerImport.group.address': { es: 'Dirección: {part}', en: 'Address: {part}' },
  'customerImport.group.shipping': { es: 'Otra dirección: {part}', en: 'Other address: {part}' },
} as const
