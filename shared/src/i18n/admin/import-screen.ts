export const adminImportScreenMessages = {
  'importScreen.open': { es: 'Importar', en: 'Import' },
  'importScreen.title': { es: 'Importar productos', en: 'Import products' },
  'importScreen.fromChecklist': {
    es: '¿Ya tienes un catálogo? Impórtalo',
    en: 'Already have a catalog? Import it',
  },
  'importScreen.emptyShop': { es: 'Aún no tienes productos', en: 'No products yet' },
  'importScreen.emptyShopHint': {
    es: 'Trae tu catálogo de una hoja de cálculo, de Shopify, de WooCommerce, de Tiendanube o de Wix, o agrégalos uno por uno.',
    en: 'Bring your catalog from a spreadsheet, Shopify, WooCommerce, Tiendanube or Wix, or add them one by one.',
  },
  'importScreen.intro': {
    es: 'Trae tu hoja de cálculo, o lo que exportaste de Shopify, WooCommerce, Tiendanube o Wix. Antes de guardar nada, verás qué va a cambiar.',
    en: 'Bring your own spreadsheet, or an export from Shopify, WooCommerce, Tiendanube or Wix. You will see what changes before anything is saved.',
  },
  'importScreen.choose': {
    es: 'Elige un archivo o suéltalo aquí',
    en: 'Choose a file or drop it here',
  },
  'importScreen.chooseHint': { es: 'Excel (.xlsx), CSV o TSV', en: 'Excel (.xlsx), CSV or TSV' },
  'importScreen.change': { es: 'Cambiar archivo', en: 'Change file' },
  'importScreen.unopened': {
    es: 'No se pudo abrir «{name}». Ciérralo en otros programas y elígelo de nuevo.',
    en: '“{name}” could not be opened. Close it in other programs and choose it again.',
  },
  'importScreen.underWay': { es: 'Hay una importación en curso', en: 'An import is under way' },
  'importScreen.watch': { es: 'Ver su avance', en: 'See its progress' },
  'importScreen.help': { es: '¿Qué archivo necesito?', en: 'Which file do I need?' },
  'importScreen.help.sheet': {
    es: 'Basta una columna Producto y otra Precio. Si quieres, agrega Categoría, Talla, Color, Existencias, SKU y Descripción. Usa una fila por cada talla o color, con el mismo nombre.',
    en: 'A Product column and a Price column are enough. Add Category, Size, Color, Stock, SKU and Description if you like. Use a row for each size or color, with the same name.',
  },
  'importScreen.help.shopify': {
    es: 'En Productos, elige Exportar, y todos los productos en CSV.',
    en: 'In Products, choose Export, and all products as CSV.',
  },
  'importScreen.help.woocommerce': {
    es: 'En Productos, elige Exportar y luego Generar CSV.',
    en: 'In Products, choose Export and then Generate CSV.',
  },
  'importScreen.help.tiendanube': {
    es: 'En Productos, elige Exportar e importar, y descarga tu lista.',
    en: 'In Products, choose to export and import, and download your list.',
  },
  'importScreen.help.wix': {
    es: 'En Productos de la tienda, elige Más acciones y luego Exportar.',
    en: 'In Store Products, choose More Actions and then Export.',
  },
  'importScreen.reading': { es: 'Leyendo el archivo…', en: 'Reading the file…' },
  'importScreen.previewFailed': {
    es: 'No se pudo revisar el archivo',
    en: 'The file could not be checked',
  },
  'importScreen.unreadable': {
    es: 'Este archivo no se puede importar',
    en: 'This file can’t be imported',
  },
  'importScreen.unknown': {
    es: 'Dinos qué hay en cada columna',
    en: 'Tell us what each column holds',
  },
  'importScreen.unknownHint': {
    es: 'Basta con elegir cuál es el nombre y cuál es el precio.',
    en: 'The name and the price are all that is needed.',
  },
  'importScreen.language': { es: 'Idioma del archivo', en: 'Language of the file' },
  'importScreen.language.es': { es: 'Español', en: 'Spanish' },
  'importScreen.language.en': { es: 'Inglés', en: 'English' },
  'importScreen.encoding': { es: 'Cómo se guardó el texto', en: 'How the text was saved' },
  'importScreen.encodingHint': {
    es: 'Prueba otra opción hasta que los acentos y la ñ se vean bien en la lista.',
    en: 'Try another until accents and ñ look right in the list.',
  },
  'importScreen.encoding.unknown': { es: 'No se reconoció', en: 'Not recognized' },
  'importScreen.encoding.ask': { es: '¿Se ven mal los acentos?', en: 'Do accents look wrong?' },
  'importScreen.encoding.utf-8': { es: 'Texto estándar (UTF-8)', en: 'Standard text (UTF-8)' },
  'importScreen.encoding.windows-1252': {
    es: 'Texto de Windows (1252)',
    en: 'Windows text (1252)',
  },
  'importScreen.encoding.utf-16le': {
    es: 'Texto Unicode de Excel (UTF-16 LE)',
    en: 'Excel’s Unicode text (UTF-16 LE)',
  },
  'importScreen.encoding.utf-16be': {
    es: 'Otro texto Unicode (UTF-16 BE)',
    en: 'Other Unicode text (UTF-16 BE)',
  },
  'importScreen.encoding.macintosh': { es: 'Texto de Mac (Mac Roman)', en: 'Mac text (Mac Roman)' },
  'importScreen.check': { es: 'Revisa antes de importar', en: 'Check before you import' },
  'importScreen.decimal': { es: 'Signo decimal', en: 'Decimal mark' },
  'importScreen.decimal.question': {
    es: '¿Cómo escribes los centavos?',
    en: 'How do you write cents?',
  },
  'importScreen.decimal.why': {
    es: 'Algunos precios de tu archivo se pueden leer de dos maneras.',
    en: 'Some prices in your file can be read in two ways.',
  },
  'importScreen.decimal.point': { es: 'Con punto: 1,190.50', en: 'With a point: 1,190.50' },
  'importScreen.decimal.pointHint': {
    es: '1,190 es mil ciento noventa',
    en: '1,190 is over a thousand',
  },
  'importScreen.decimal.comma': { es: 'Con coma: 1.190,50', en: 'With a comma: 1.190,50' },
  'importScreen.decimal.commaHint': {
    es: '1.190 es mil ciento noventa',
    en: '1.190 is over a thousand',
  },
  'importScreen.errors': {
    es: '{count, plural, one {# error en el archivo} other {# errores en el archivo}}',
    en: '{count, plural, one {# error in the file} other {# errors in the file}}',
  },
  'importScreen.errorsHint': {
    es: 'Corrige el archivo y elígelo de nuevo. Aún no se ha guardado nada.',
    en: 'Correct the file and choose it again. Nothing has been saved yet.',
  },
  'importScreen.skipErrors': {
    es: 'Omitir los productos con errores',
    en: 'Skip the products with errors',
  },
  'importScreen.skipErrorsHint': {
    es: 'Importa los demás ahora, y estos cuando los corrijas.',
    en: 'Import the rest now, and these once you correct them.',
  },
  'importScreen.warnings': {
    es: '{count, plural, one {# aviso} other {# avisos}}',
    en: '{count, plural, one {# warning} other {# warnings}}',
  },
  'importScreen.warningsHint': { es: 'No impiden importar', en: 'They don’t stop the import' },
  'importScreen.row': { es: 'Fila {row}', en: 'Row {row}' },
  'importScreen.problems.download': { es: 'Descargar los problemas', en: 'Download the problems' },
  'importScreen.problems.file': { es: 'problemas', en: 'problems' },
  'importScreen.problems.row': { es: 'Fila', en: 'Row' },
  'importScreen.problems.message': { es: 'Problema', en: 'Problem' },
  'importScreen.shown': {
    es: 'Se muestran {shown, number} de {total, number}.',
    en: 'Showing {shown, number} of {total, number}.',
  },
  'importScreen.showMore': { es: 'Mostrar más', en: 'Show more' },
  'importScreen.summary': { es: 'Lo que se importará', en: 'What will be imported' },
  'importScreen.figure.create': {
    es: '{count, plural, one {producto nuevo} other {productos nuevos}}',
    en: '{count, plural, one {new product} other {new products}}',
  },
  'importScreen.figure.update': { es: 'con cambios', en: 'with changes' },
  'importScreen.figure.skip': { es: 'sin cambios', en: 'unchanged' },
  'importScreen.figure.leftOut': {
    es: '{count, plural, one {se queda fuera} other {se quedan fuera}}',
    en: '{count, plural, one {product left out} other {products left out}}',
  },
  'importScreen.contents': {
    es: 'El archivo trae {variants, plural, one {# variante} other {# variantes}}{units, plural, =0 {} one { y # pieza} other { y # piezas}}.',
    en: 'The file has {variants, plural, one {# variant} other {# variants}}{units, plural, =0 {} one { and # unit} other { and # units}}.',
  },
  'importScreen.updateStock': { es: 'Actualizar también las existencias', en: 'Update stock too' },
  'importScreen.updateStockHint': {
    es: 'Las del archivo reemplazan a las de la tienda. No lo marques si has vendido desde que lo hiciste.',
    en: 'The file’s counts replace the shop’s. Leave this off if you have sold anything since you made it.',
  },
  'importScreen.images': {
    es: '{count, plural, one {Descargar # foto} other {Descargar # fotos}}',
    en: '{count, plural, one {Download # photo} other {Download # photos}}',
  },
  'importScreen.imagesHint': {
    es: 'Desde las direcciones que trae el archivo. Hazlo antes de cerrar tu otra tienda.',
    en: 'From the addresses in the file. Do it before you close your other shop.',
  },
  'importScreen.start': {
    es: '{count, plural, one {Importar # producto} other {Importar # productos}}',
    en: '{count, plural, one {Import # product} other {Import # products}}',
  },
  'importScreen.blocked': {
    es: 'Primero corrige los errores, o elige omitirlos.',
    en: 'First correct the errors, or choose to skip them.',
  },
  'importScreen.nothingToDo': {
    es: 'Tu tienda ya tiene estos productos, y no hay nada que cambiar.',
    en: 'Your shop already has these products, and there is nothing to change.',
  },
  'importScreen.startFailed': { es: 'No se pudo empezar', en: 'The import could not start' },
  'importScreen.items': { es: 'Productos', en: 'Products' },
  'importScreen.itemsHint': { es: 'Revisa nombres y precios', en: 'Check names and prices' },
  'importScreen.search': { es: 'Buscar por nombre o SKU', en: 'Search by name or SKU' },
  'importScreen.noMatch': { es: 'Nada coincide.', en: 'Nothing matches.' },
  'importScreen.searchedSome': {
    es: 'Solo se buscó entre los primeros {count, number}.',
    en: 'Only the first {count, number} were searched.',
  },
  'importScreen.filter': { es: 'Mostrar', en: 'Show' },
  'importScreen.filter.all': { es: 'Todos', en: 'All' },
  'importScreen.filter.update': {
    es: 'Con cambios ({count, number})',
    en: 'Changed ({count, number})',
  },
  'importScreen.filter.create': { es: 'Nuevos ({count, number})', en: 'New ({count, number})' },
  'importScreen.filter.skip': {
    es: 'Sin cambios ({count, number})',
    en: 'Unchanged ({count, number})',
  },
  'importScreen.before': { es: 'Antes:', en: 'Before:' },
  'importScreen.after': { es: 'Después:', en: 'After:' },
  'importScreen.nothing': { es: 'nada', en: 'nothing' },
  'importScreen.action.create': { es: 'Nuevo', en: 'New' },
  'importScreen.action.update': { es: 'Cambia', en: 'Changes' },
  'importScreen.action.skip': { es: 'Sin cambios', en: 'Unchanged' },
  'importScreen.variants': {
    es: '{count, plural, one {# variante} other {# variantes}}',
    en: '{count, plural, one {# variant} other {# variants}}',
  },
  'importScreen.units': {
    es: '{count, plural, one {# pieza} other {# piezas}}',
    en: '{count, plural, one {# unit} other {# units}}',
  },
  'importScreen.categories': { es: 'Categorías', en: 'Categories' },
  'importScreen.categoriesNote': {
    es: '{count, number} en el archivo',
    en: '{count, number} in the file',
  },
  'importScreen.categoriesHint': {
    es: 'Elige en qué categoría de tu tienda va cada una.',
    en: 'Choose which of your shop’s categories each goes in.',
  },
  'importScreen.columns': { es: 'Columnas e idioma', en: 'Columns and language' },
  'importScreen.columnsNote': {
    es: 'Columnas en uso: {used} de {total}',
    en: 'Columns in use: {used} of {total}',
  },
  'importScreen.columns.ignore': { es: 'No importar', en: 'Don’t import' },
  'importScreen.columns.blank': { es: 'Vacía', en: 'Empty' },
}
