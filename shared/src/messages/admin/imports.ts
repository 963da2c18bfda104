export const adminImportsMessages = {
  'import.field.name': { es: 'Nombre', en: 'Name' },
  'import.field.description': { es: 'Descripción', en: 'Description' },
  'import.field.category': { es: 'Categoría', en: 'Category' },
  'import.field.option1Name': { es: 'Nombre de la opción 1', en: 'Option 1 name' },
  'import.field.option1Value': { es: 'Valor de la opción 1', en: 'Option 1 value' },
  'import.field.option2Name': { es: 'Nombre de la opción 2', en: 'Option 2 name' },
  'import.field.option2Value': { es: 'Valor de la opción 2', en: 'Option 2 value' },
  'import.field.option3Name': { es: 'Nombre de la opción 3', en: 'Option 3 name' },
  'import.field.option3Value': { es: 'Valor de la opción 3', en: 'Option 3 value' },
  'import.field.price': { es: 'Precio', en: 'Price' },
  'import.field.salePrice': { es: 'Precio de oferta', en: 'Sale price' },
  'import.field.compareAtPrice': { es: 'Precio anterior', en: 'Compare-at price' },
  'import.field.stock': { es: 'Existencias', en: 'Stock' },
  'import.field.sku': { es: 'SKU', en: 'SKU' },
  'import.field.size': { es: 'Talla', en: 'Size' },
  'import.field.color': { es: 'Color', en: 'Color' },
  'import.field.variant': { es: 'Otra opción', en: 'Other option' },
  'import.field.pictures': { es: 'Fotos', en: 'Pictures' },
  'import.field.handle': { es: 'Identificador', en: 'Handle' },
  'import.field.visible': { es: 'Visible', en: 'Visible' },
  'import.field.featured': { es: 'Destacado', en: 'Featured' },
  'import.field.shortDescription': { es: 'Descripción corta', en: 'Short description' },
  'import.field.status': { es: 'Estado', en: 'Status' },
  'import.field.taxonomy': { es: 'Categoría de Shopify', en: 'Shopify category' },
  'import.field.variantPicture': { es: 'Foto de la variante', en: 'Variant picture' },
  'import.field.id': { es: 'ID', en: 'ID' },
  'import.field.type': { es: 'Tipo de fila', en: 'Row type' },
  'import.field.parent': { es: 'Producto principal', en: 'Parent product' },
  'import.field.inStock': { es: 'Hay existencias', en: 'In stock' },
  'import.field.categorySlug': { es: 'Clave de categoría', en: 'Category key' },
  'import.field.department': { es: 'Departamento', en: 'Department' },
  'import.field.swatch': { es: 'Muestra de color', en: 'Swatch' },
  'import.field.pictureColors': { es: 'Color de cada foto', en: 'Picture colors' },
  'import.layout.vitrina': { es: 'Exportación de Vitrina', en: 'Vitrina export' },
  'import.layout.shopify': { es: 'Shopify', en: 'Shopify' },
  'import.layout.woocommerce': { es: 'WooCommerce', en: 'WooCommerce' },
  'import.layout.tiendanube': { es: 'Tiendanube', en: 'Tiendanube' },
  'import.layout.sheet': { es: 'Hoja de cálculo propia', en: 'Your own spreadsheet' },
  'import.problem.tooLarge': {
    es: 'El archivo pesa más de {megabytes} MB. Divídelo en varios.',
    en: 'The file is larger than {megabytes} MB. Split it into several.',
  },
  'import.problem.notText': {
    es: 'No es un archivo CSV. Si es una hoja de Excel o un ZIP, guárdalo antes como CSV.',
    en: 'This is not a CSV file. If it is an Excel workbook or a ZIP, save it as CSV first.',
  },
  'import.problem.unknownLayout': {
    es: 'No parece un CSV de productos de Shopify: falta un encabezado con las columnas Handle (o URL handle), Title y Variant Price (o Price).',
    en: 'This does not look like a Shopify product CSV: it has no header with the columns Handle (or URL handle), Title and Variant Price (or Price).',
  },
  'import.problem.unclosedQuote': {
    es: 'Unas comillas se abren y no se cierran. Puede que el archivo esté incompleto.',
    en: 'A quotation mark opens and never closes. The file may be cut short.',
  },
  'import.problem.repeatedColumn': {
    es: 'Esta columna aparece dos veces. Deja solo una.',
    en: 'This column appears twice. Keep only one.',
  },
  'import.problem.extraCells': {
    es: 'La fila tiene más celdas que el encabezado. Pon entre comillas el texto que lleve comas.',
    en: 'The row has more cells than the header. Put quotation marks around text with commas.',
  },
  'import.problem.noProducts': {
    es: 'El archivo no tiene productos.',
    en: 'The file has no products.',
  },
  'import.problem.missingHandle': {
    es: 'Falta el identificador que dice de qué producto es la fila.',
    en: 'The handle that says which product this row belongs to is missing.',
  },
  'import.problem.repeatedHandle': {
    es: 'La fila {row} ya usa este identificador para otro producto. Cambia uno de los dos.',
    en: 'Row {row} already uses this handle for another product. Change one of them.',
  },
  'import.problem.missingName': {
    es: 'Falta el nombre del producto.',
    en: 'The product has no name.',
  },
  'import.problem.tooLong': {
    es: 'El texto pasa de {limit} caracteres.',
    en: 'The text is longer than {limit} characters.',
  },
  'import.problem.missingPrice': { es: 'Falta el precio.', en: 'The price is missing.' },
  'import.problem.unreadablePrice': {
    es: '«{value}» no se puede leer como precio. Escríbelo como {example}.',
    en: '“{value}” can’t be read as a price. Write it like {example}.',
  },
  'import.problem.ambiguousNumber': {
    es: 'No se sabe si «{value}» lleva miles o decimales. Indica el separador decimal (--decimal), o quita el de miles.',
    en: '“{value}” could have thousands or decimals. Choose the decimal mark (--decimal), or remove the thousands separator.',
  },
  'import.problem.zeroPrice': {
    es: 'El precio es 0, así que no se podrá pedir hasta que lo cambies.',
    en: 'The price is 0, so it can’t be ordered until you change it.',
  },
  'import.problem.unreadableStock': {
    es: '«{value}» no se puede leer como existencias. Escribe un número entero de hasta {limit, number}.',
    en: '“{value}” can’t be read as stock. Write a whole number up to {limit, number}.',
  },
  'import.problem.negativeStock': {
    es: 'Las existencias son {value}; se toman como 0.',
    en: 'The stock is {value}; it is taken as 0.',
  },
  'import.problem.noStockColumn': {
    es: 'No hay columna de existencias, así que los productos nuevos se venderán sin límite hasta que las captures.',
    en: 'There is no stock column, so new products sell without limit until you enter their stock.',
  },
  'import.problem.unreadableFlag': {
    es: '«{value}» no dice si el producto está publicado. Escribe true o false, o en Status, active o draft.',
    en: '“{value}” doesn’t say whether the product is published. Write true or false, or under Status, active or draft.',
  },
  'import.problem.missingOptionName': {
    es: 'Hay valores de esta opción, pero falta su nombre.',
    en: 'This option has values but no name.',
  },
  'import.problem.repeatedOption': {
    es: 'El producto tiene dos veces la opción «{value}».',
    en: 'The product has the option “{value}” twice.',
  },
  'import.problem.missingOptionValue': {
    es: 'Falta el valor de «{option}».',
    en: 'The value of “{option}” is missing.',
  },
  'import.problem.repeatedVariant': {
    es: 'Repite la variante de la fila {row}. Cambia sus opciones o quítala.',
    en: 'This repeats the variant in row {row}. Change its options or remove it.',
  },
  'import.problem.tooManyVariants': {
    es: 'El producto tiene más de {limit} variantes. Divídelo en varios.',
    en: 'The product has more than {limit} variants. Split it into several.',
  },
  'import.sameValues': {
    es: 'No se importó ningún producto: el de la fila {row} tiene dos variantes que para la tienda son la misma, como CH y S. Cambia una.',
    en: 'No product was imported: the one in row {row} has two variants that are the same to the shop, as CH and S are. Change one.',
  },
  'import.stopped': {
    es: 'La importación se detuvo en la fila {row} ({reason}). Lo anterior ya se guardó: corrígela e importa de nuevo.',
    en: 'The import stopped at row {row} ({reason}). What came before it is saved: correct it and import again.',
  },
  'import.place': {
    es: '{level, select, error {Error} other {Aviso}}{row, plural, =0 {} other { en la fila {row}}}{column, select, none {} other {, columna «{column}»}}',
    en: '{level, select, error {Error} other {Warning}}{row, plural, =0 {} other { in row {row}}}{column, select, none {} other {, column “{column}”}}',
  },
  'import.moreProblems': {
    es: '…y {count, number} más. --json los muestra todos.',
    en: '…and {count, number} more. --json lists them all.',
  },
  'import.refused': {
    es: 'No se importó nada. Corrige {count, plural, one {el error} other {los # errores}} y vuelve a intentarlo.',
    en: 'Nothing was imported. Correct the {count, plural, one {error} other {# errors}} and try again.',
  },
  'import.previewed': {
    es: 'El archivo tiene {products, plural, one {# producto} other {# productos}}, {variants, plural, one {# variante} other {# variantes}} y {units, plural, one {# unidad} other {# unidades}}. No se guardó nada.',
    en: 'The file has {products, plural, one {# product} other {# products}}, {variants, plural, one {# variant} other {# variants}} and {units, plural, one {# unit} other {# units}}. Nothing was written.',
  },
  'import.added': {
    es: 'Se agregó: {products, plural, one {# producto} other {# productos}} y {variants, plural, one {# variante} other {# variantes}} con {units, plural, one {# unidad} other {# unidades}}.',
    en: 'Added {products, plural, one {# product} other {# products}} and {variants, plural, one {# variant} other {# variants}} with {units, plural, one {# unit} other {# units}}.',
  },
  'import.updated': {
    es: '{count, plural, one {Se actualizó # producto} other {Se actualizaron # productos}} que ya tenías, sin tocar sus existencias.',
    en: 'Updated {count, plural, one {# product} other {# products}} that you already had, leaving the stock as it was.',
  },
  'import.noPictures': {
    es: 'Las fotos no se descargan: agrégalas en /admin/products.',
    en: 'Pictures are not downloaded: add them in /admin/products.',
  },
}
