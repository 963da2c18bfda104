export const importingMessages = {
  'import.problem.sameValues': {
    es: 'El producto tiene dos variantes que para la tienda son la misma, como CH y S. Cambia una.',
    en: 'The product has two variants that are the same to the shop, as CH and S are. Change one.',
  },
  'import.problem.sameOptions': {
    es: 'El producto tiene dos opciones que para la tienda son la misma. Cambia una.',
    en: 'The product has two options that are the same to the shop. Change one.',
  },
  'import.problem.noOptions': {
    es: 'En la tienda este producto tiene opciones, como tallas, y en el archivo no. Exporta tus productos y cambia ese archivo, que trae una fila por variante.',
    en: 'In the shop this product has options, such as sizes, and in the file it has none. Export your products and change that file, which has a row for each variant.',
  },
  'import.problem.variantsReplaced': {
    es: 'El archivo le da otras opciones a este producto, así que {count, plural, one {se reemplaza # variante} other {se reemplazan # variantes}}, con sus existencias.',
    en: 'The file gives this product other options, so {count, plural, one {# variant is} other {# variants are}} replaced, stock included.',
  },
  'import.problem.demoProduct': {
    es: 'Esta fila cambia un producto de ejemplo, que se borra al quitar los datos de ejemplo. Si el producto es tuyo, quítalos antes de importar.',
    en: 'This row changes a demo product, which goes when the demo data is removed. If the product is your own, remove that data before importing.',
  },
  'import.problem.tooManyWithKept': {
    es: 'Con las que ya tiene en la tienda, el producto pasaría de {limit} variantes.',
    en: 'With those that it has in the shop, the product would have more than {limit} variants.',
  },
  'import.problem.longDescription': {
    es: 'La descripción es demasiado larga. Acórtala.',
    en: 'The description is too long. Shorten it.',
  },
  'import.problem.refusedValue': {
    es: 'La tienda no acepta el valor de «{field}» de este producto.',
    en: 'The shop doesn’t accept this product’s value for “{field}”.',
  },
  'import.problem.unknownCategory': {
    es: 'La tienda no tiene la categoría «{value}». Elige otra.',
    en: 'The shop has no category “{value}”. Choose another.',
  },
  'import.problem.stockMoved': {
    es: 'Las existencias de {sku, select, none {una variante} other {{sku}}} cambiaron durante la importación, quizá por una venta, y se dejaron como están. Revísalas.',
    en: 'The stock of {sku, select, none {a variant} other {{sku}}} changed during the import, perhaps with a sale, and was left as it is. Check it.',
  },
  'import.problem.pictureFailed': {
    es: 'No se agregó la foto «{value}»: {reason, select, private {su enlace lleva a una red privada} tooLarge {pesa demasiado} tooManyPixels {pasa del límite para su tipo de archivo, que es de {megapixels, number} megapíxeles y {side, number} px por lado} tooSlow {el sitio tardó demasiado} notAPhoto {su enlace no es una foto} noRoom {el producto ya no admite más} other {no se pudo descargar}}.',
    en: 'The picture “{value}” was not added: {reason, select, private {its link leads to a private network} tooLarge {it is too large} tooManyPixels {it is over the limit for its kind of file, which is {megapixels, number} megapixels and {side, number} px a side} tooSlow {the site took too long} notAPhoto {its link is not a photo} noRoom {the product has no room for more} other {it could not be downloaded}}.',
  },
  'importing.notAPhoto': { es: 'El archivo no es una foto.', en: 'The file is not a photo.' },
  'importing.noRoom': {
    es: 'El producto ya no admite más fotos.',
    en: 'The product has no room for more pictures.',
  },
  'importing.activity': {
    es: '{added, plural, one {# producto nuevo} other {# productos nuevos}} y {updated, plural, one {# actualizado} other {# actualizados}}',
    en: '{added, plural, one {# new product} other {# new products}} and {updated, number} updated',
  },
  'importing.row': { es: 'Fila', en: 'Row' },
  'importing.column': { es: 'Columna', en: 'Column' },
  'importing.level': { es: 'Tipo', en: 'Kind' },
  'importing.message': { es: 'Problema', en: 'Problem' },
  'importing.error': { es: 'Error', en: 'Error' },
  'importing.warning': { es: 'Aviso', en: 'Warning' },
  'importing.problemsFile': { es: 'problemas.csv', en: 'problems.csv' },
  'importing.updated': {
    es: '{count, plural, one {Se actualizó # producto} other {Se actualizaron # productos}} que ya tenías, {restocked, plural, =0 {sin tocar sus existencias} one {y las existencias de # variante} other {y las existencias de # variantes}}.',
    en: 'Updated {count, plural, one {# product} other {# products}} that you already had, {restocked, plural, =0 {leaving the stock as it was} one {and the stock of # variant} other {and the stock of # variants}}.',
  },
  'importing.unchanged': {
    es: '{count, plural, one {# producto ya estaba} other {# productos ya estaban}} al día.',
    en: '{count, plural, one {# product was} other {# products were}} already up to date.',
  },
  'importing.leftOut': {
    es: '{count, plural, one {Se omitió # producto} other {Se omitieron # productos}}.',
    en: 'Left out {count, plural, one {# product} other {# products}}.',
  },
  'importing.pictures': {
    es: '{count, plural, one {Se agregó # foto} other {Se agregaron # fotos}} de {total, number}.',
    en: 'Added {count, number} of {total, plural, one {# picture} other {# pictures}}.',
  },
  'importing.picturesNotAsked': {
    es: 'No se descargaron las fotos. Para traerlas, importa de nuevo con --images.',
    en: 'Pictures were not downloaded. To fetch them, import again with --images.',
  },
  'importing.failed': {
    es: 'La importación se detuvo por una falla. Lo anterior ya se guardó: importa de nuevo para seguir.',
    en: 'The import stopped because of a fault. What came before is saved: import again to go on.',
  },
} as const
