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
  'import.problem.renamedByCode': {
    es: 'Tiene el SKU o el código de barras de «{value}», así que cambia ese producto y su nombre. Si es otro, dale su propio código.',
    en: 'It has the SKU or barcode of “{value}”, so it changes that product and its name. If it is another, give it a code of its own.',
  },
  'import.problem.codeInUse': {
    es: 'Entra como producto nuevo, aunque «{value}» tiene un SKU o código de barras igual. Revisa que no sean las mismas piezas.',
    en: 'It comes in as a new product, though “{value}” has the same SKU or barcode. Check that they aren’t the same pieces.',
  },
  'import.problem.joinedDespiteCodes': {
    es: 'Cambia el producto de la tienda que se llama igual, aunque no comparten ningún SKU. Si es otro, dale otro nombre.',
    en: 'It changes the shop’s product of the same name, though they share no SKU. If it is another, give it another name.',
  },
  'import.problem.namesake': {
    es: 'La tienda ya tiene un producto con este nombre, pero con otro SKU o identificador, así que este entra aparte. Si son el mismo, ponles el mismo SKU.',
    en: 'The shop has a product with this name, but with another SKU or handle, so this one comes in apart. If they are one, give them the same SKU.',
  },
  'import.problem.formerName': {
    es: 'Entra como producto nuevo, aunque «{value}» se llamaba así. Si es el mismo, ponle en el archivo el nombre que tiene ahora.',
    en: 'It comes in as a new product, though “{value}” used to have this name. If it is the same, give it its present name in the file.',
  },
  'import.problem.severalNamesakes': {
    es: 'Varios productos tienen este nombre, y nada dice cuál es este. Ponle un SKU propio aquí y en la tienda, o usa una exportación.',
    en: 'Several products have this name, and nothing says which this is. Give it a SKU of its own here and in the shop, or use an export.',
  },
  'import.problem.respelled': {
    es: '«{value}» se toma como la corrección de «{stored}», y se queda con sus existencias. Si son distintas, pon las dos en el archivo.',
    en: '“{value}” is taken as a correction of “{stored}”, and keeps its stock. If they differ, put both in the file.',
  },
  'import.problem.leftBehind': {
    es: 'La tienda tiene {count, plural, one {una variante que no viene} other {# variantes que no vienen}} en el archivo ({value}). {count, plural, one {Sigue a la venta, salvo que elijas quitarla} other {Siguen a la venta, salvo que elijas quitarlas}}.',
    en: 'The shop has {count, plural, one {a variant that is} other {# variants that are}} not in the file ({value}). {count, plural, one {It stays on sale, unless you choose to remove it} other {They stay on sale, unless you choose to remove them}}.',
  },
  'import.problem.conflict': {
    es: 'Este dato{variant, select, none {} other { de {variant}}} también cambió en la tienda después de exportar. {taken, select, file {Se usa el del archivo} other {Se queda el de la tienda}}.',
    en: 'This value{variant, select, none {} other { of {variant}}} also changed in the shop after the export. {taken, select, file {The file’s is used} other {The shop’s stays}}.',
  },
  'import.problem.productDeleted': {
    es: '«{value}» se borró de la tienda después de exportar. No vuelve, salvo que elijas recuperarlo.',
    en: '“{value}” was deleted from the shop after the export. It stays deleted, unless you choose to bring it back.',
  },
  'import.problem.variantsDeleted': {
    es: '{count, plural, one {Una de sus variantes se borró de la tienda después de exportar. No vuelve, salvo que elijas recuperarla} other {# de sus variantes se borraron de la tienda después de exportar. No vuelven, salvo que elijas recuperarlas}}.',
    en: '{count, plural, one {One of its variants was deleted from the shop after the export. It stays deleted, unless you choose to bring it back} other {# of its variants were deleted from the shop after the export. They stay deleted, unless you choose to bring them back}}.',
  },
  'import.problem.deletedMeanwhile': {
    es: 'El producto se borró de la tienda durante la importación, y se omitió.',
    en: 'The product was deleted from the shop during the import, and was left out.',
  },
  'import.problem.otherOptions': {
    es: 'Las filas que cambiaste no tienen las opciones que el producto tiene ahora en la tienda. Exporta de nuevo y cambia ese archivo.',
    en: 'The rows that you changed don’t have the options that the product now has in the shop. Export again and change that file.',
  },
  'import.problem.swatchKept': {
    es: 'La muestra de color se queda como en la tienda, porque otros productos la comparten. Cámbiala en /cms, en los valores de las opciones.',
    en: 'The swatch stays as the shop has it, because other products share it. Change it in /cms, under option values.',
  },
  'import.problem.categoryByKey': {
    es: 'Los nombres de la categoría no corresponden a su clave, así que el producto va en «{value}». Para moverlo a otra, borra la clave.',
    en: 'The category’s names don’t go with its key, so the product goes in “{value}”. To move it to another, clear the key.',
  },
  'import.problem.importFailed': {
    es: 'La tienda no pudo guardar los productos que siguen. Si se repite, comparte esta causa con quien te da soporte: {reason}',
    en: 'The shop could not save the products that follow. If it happens again, give this cause to whoever helps you: {reason}',
  },
  'import.problem.importCutShort': {
    es: 'La importación se canceló, o el servidor se detuvo varias veces al intentarla. Si se repite, divide el archivo en varios.',
    en: 'The import was cancelled, or the server stopped several times while trying it. If it happens again, split the file into several.',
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
  'importing.sharedName': {
    es: 'Varios productos se llaman así. Ponle a la foto el SKU del suyo, o agrégala desde el producto.',
    en: 'Several products have this name. Name the photo after its product’s SKU, or add it from the product.',
  },
  'importing.noRoom': {
    es: 'El producto ya no admite más fotos.',
    en: 'The product has no room for more pictures.',
  },
  'importing.activity': {
    es: '{added, plural, one {# producto nuevo} other {# productos nuevos}} y {updated, plural, one {# actualizado} other {# actualizados}}',
    en: '{added, plural, one {# new product} other {# new products}} and {updated, number} updated',
  },
  'importing.undoActivity': {
    es: 'Importación deshecha: {removed, plural, one {# producto quitado} other {# productos quitados}} y {restored, plural, one {# restaurado} other {# restaurados}}',
    en: 'Import undone: {removed, plural, one {# product} other {# products}} removed and {restored, number} restored',
  },
  'importing.stockNotAsked': {
    es: 'El archivo da otras existencias para {count, plural, one {# variante} other {# variantes}}. Para tomarlas, importa de nuevo con --update-stock.',
    en: 'The file gives other stock for {count, plural, one {# variant} other {# variants}}. To take it, import again with --update-stock.',
  },
  'importing.categoriesNotAsked': {
    es: '{count, plural, one {# producto está} other {# productos están}} en otra categoría que la del archivo. Para {count, plural, one {moverlo} other {moverlos}}, importa de nuevo con --move-categories.',
    en: '{count, plural, one {# product is} other {# products are}} in another category than the file’s. To move {count, plural, one {it} other {them}}, import again with --move-categories.',
  },
  'importing.unlimited': {
    es: 'Sin límite de existencias: {count, plural, one {# producto} other {# productos}}.',
    en: 'With no limit on stock: {count, plural, one {# product} other {# products}}.',
  },
  'importing.hidden': {
    es: '{count, plural, one {Oculto: # producto} other {Ocultos: # productos}}.',
    en: 'Hidden: {count, plural, one {# product} other {# products}}.',
  },
  'importing.newCategories': { es: 'Categorías nuevas: {names}.', en: 'New categories: {names}.' },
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
  'importing.sale': { es: 'Oferta importada', en: 'Imported sale' },
} as const
