export const adminImportProgressMessages = {
  'importScreen.state.running': { es: 'Importando', en: 'Importing' },
  'importScreen.state.done': { es: 'Importación terminada', en: 'Import finished' },
  'importScreen.state.failed': { es: 'Importación interrumpida', en: 'Import stopped' },
  'importScreen.progress': {
    es: '{done, number} de {total, number}',
    en: '{done, number} of {total, number}',
  },
  'importScreen.mayLeave': {
    es: 'Puedes cerrar esta página: la importación sigue sola.',
    en: 'You can close this page: the import goes on by itself.',
  },
  'importScreen.outOfTouch': {
    es: 'No podemos ver el avance. Seguimos intentándolo.',
    en: 'We can’t see the progress. We keep trying.',
  },
  'importScreen.notFound': {
    es: 'No encontramos esa importación',
    en: 'We can’t find that import',
  },
  'importScreen.done': {
    es: 'Listo: tus productos ya están en la tienda.',
    en: 'Done: your products are in the shop.',
  },
  'importScreen.failed': {
    es: 'Se guardaron {done, number} de {total, number}. Importa el mismo archivo otra vez para terminar: nada se duplica.',
    en: '{done, number} of {total, number} were saved. Import the same file again to finish: nothing is duplicated.',
  },
  'importScreen.failedAt': { es: 'Se detuvo en la fila {row}', en: 'It stopped at row {row}' },
  'importUndo.last': {
    es: 'Última importación: {at}, con {added, plural, one {# producto nuevo} other {# productos nuevos}} y {updated, number} con cambios.',
    en: 'Last import: {at}, with {added, plural, one {# new product} other {# new products}} and {updated, number} changed.',
  },
  'importUndo.see': { es: 'Verla o deshacerla', en: 'See it or undo it' },
  'importUndo.open': { es: 'Deshacer', en: 'Undo' },
  'importUndo.question': { es: '¿Deshacer esta importación?', en: 'Undo this import?' },
  'importUndo.confirm': { es: 'Deshacer la importación', en: 'Undo the import' },
  'importUndo.what': {
    es: '{added, plural, =0 {} one {Se quitará el producto que agregó, con sus fotos. } other {Se quitarán los # productos que agregó, con sus fotos. }}{updated, plural, =0 {} one {El producto que cambió volverá a como estaba.} other {Los # productos que cambió volverán a como estaban.}}',
    en: '{added, plural, =0 {} one {The product that it added is removed, with its photos. } other {The # products that it added are removed, with their photos. }}{updated, plural, =0 {} one {The product that it changed goes back to how it was.} other {The # products that it changed go back to how they were.}}',
  },
  'importUndo.spares': {
    es: 'Se conserva lo que ya se vendió y lo que alguien editó después.',
    en: 'What has been sold, and what someone has edited since, is kept.',
  },
  'importUndo.state.running': { es: 'Deshaciendo la importación', en: 'Undoing the import' },
  'importUndo.state.done': { es: 'Importación deshecha', en: 'Import undone' },
  'importUndo.state.failed': { es: 'No se deshizo del todo', en: 'Not all of it was undone' },
  'importUndo.mayLeave': {
    es: 'Puedes cerrar esta página: termina sola.',
    en: 'You can close this page: it finishes by itself.',
  },
  'importUndo.removed': {
    es: '{count, plural, one {Se quitó # producto} other {Se quitaron # productos}}.',
    en: '{count, plural, one {# product was} other {# products were}} removed.',
  },
  'importUndo.restored': {
    es: '{count, plural, one {# producto volvió a como estaba} other {# productos volvieron a como estaban}}.',
    en: '{count, plural, one {# product is back as it was} other {# products are back as they were}}.',
  },
  'importUndo.failed': {
    es: 'Una falla detuvo el resto. Elige Deshacer otra vez para seguir.',
    en: 'A fault stopped the rest. Choose Undo again to go on.',
  },
  'importUndo.kept': {
    es: '{count, plural, one {# producto se conservó} other {# productos se conservaron}}, en todo o en parte',
    en: '{count, plural, one {# product was} other {# products were}} kept, in whole or in part',
  },
  'importUndo.kept.sold': { es: 'ya tiene pedidos', en: 'it has been ordered' },
  'importUndo.kept.edited': { es: 'alguien lo editó después', en: 'someone has edited it since' },
  'importScreen.restocked': {
    es: 'Cambiaron las existencias de {count, plural, one {# variante} other {# variantes}}.',
    en: 'The stock of {count, plural, one {# variant} other {# variants}} changed.',
  },
  'importScreen.imagesFailed': {
    es: '{count, plural, one {No se pudo descargar # foto.} other {No se pudieron descargar # fotos.}}',
    en: '{count, plural, one {# photo} other {# photos}} could not be downloaded.',
  },
  'importScreen.seeProducts': { es: 'Ver productos', en: 'See products' },
  'importScreen.another': { es: 'Importar otro archivo', en: 'Import another file' },
  'importScreen.again': { es: 'Elegir el archivo otra vez', en: 'Choose the file again' },
  'importScreen.pictures': { es: 'Agrega sus fotos', en: 'Add their photos' },
  'importScreen.pictures.only': {
    es: 'Solo quiero agregar fotos',
    en: 'I only want to add photos',
  },
  'importScreen.pictures.how': {
    es: 'Ponle a cada foto el nombre de su producto o su SKU, como blusa-bordada.jpg o 0091.jpg. Si son varias, termina en -2, -3.',
    en: 'Name each photo after its product or its SKU, such as linen-shirt.jpg or 0091.jpg. For several, end in -2, -3.',
  },
  'importScreen.pictures.hint': {
    es: 'Elige o suelta todas a la vez',
    en: 'Choose or drop them all at once',
  },
  'importScreen.pictures.sending': {
    es: 'Subiendo fotos. No cierres esta página.',
    en: 'Uploading photos. Keep this page open.',
  },
  'importScreen.pictures.matched': {
    es: '{count, plural, one {# foto agregada} other {# fotos agregadas}}',
    en: '{count, plural, one {# photo added} other {# photos added}}',
  },
  'importScreen.pictures.unmatched': {
    es: '{count, plural, one {# foto no coincide} other {# fotos no coinciden}} con ningún producto',
    en: '{count, plural, one {# photo matches} other {# photos match}} no product',
  },
  'importScreen.pictures.unmatchedHint': {
    es: 'Cambia el nombre del archivo y vuelve a elegirlo.',
    en: 'Rename the file and choose it again.',
  },
  'importScreen.pictures.failed': {
    es: '{count, plural, one {No se pudo subir # foto} other {No se pudieron subir # fotos}}',
    en: '{count, plural, one {# photo} other {# photos}} could not be uploaded',
  },
}
