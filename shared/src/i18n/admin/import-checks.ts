export const adminImportChecksMessages = {
  'importChecks.price': {
    es: '¿Cuál columna es el precio de venta?',
    en: 'Which column is the selling price?',
  },
  'importChecks.priceHint': {
    es: 'Varias podrían serlo. Elige lo que paga tu cliente, con IVA.',
    en: 'Several could be. Choose what your customer pays, IVA included.',
  },
  'importChecks.lists': {
    es: '¿«{value}» son varias opciones?',
    en: 'Is “{value}” several choices?',
  },
  'importChecks.lists.why': {
    es: 'Algunas celdas de talla o color parecen traer una lista. Tu respuesta vale para todas.',
    en: 'Some size or color cells seem to hold a list. Your answer goes for all of them.',
  },
  'importChecks.lists.split': { es: 'Sí, son varias', en: 'Yes, several' },
  'importChecks.lists.splitHint': {
    es: 'Una variante por cada una. Revisa después sus existencias.',
    en: 'A variant for each. Check their stock afterwards.',
  },
  'importChecks.lists.keep': { es: 'No, es una sola', en: 'No, just one' },
  'importChecks.lists.keepHint': {
    es: 'Se muestra tal como está escrita.',
    en: 'It shows just as it is written.',
  },
  'importChecks.unlimited': {
    es: '{count, plural, one {# producto se venderá} other {# productos se venderán}} sin límite, porque el archivo no dice cuántas piezas hay.',
    en: '{count, plural, one {# product} other {# products}} will sell without limit, because the file doesn’t say how many there are.',
  },
  'importChecks.hidden': {
    es: '{count, plural, one {# producto quedará oculto} other {# productos quedarán ocultos}}.',
    en: '{count, plural, one {# product} other {# products}} will be hidden.',
  },
  'importChecks.uncategorized': {
    es: '{count, plural, one {# producto no trae categoría, y se verá} other {# productos no traen categoría, y se verán}} en «Sin categoría».',
    en: '{count, plural, one {# product has} other {# products have}} no category, and will show under “Uncategorized”.',
  },
  'importChecks.newCategories': {
    es: '{count, plural, one {Se creará # categoría} other {Se crearán # categorías}}: {names}.',
    en: '{count, plural, one {# category} other {# categories}} will be created: {names}.',
  },
  'importChecks.newCategoriesHint': {
    es: 'Puedes elegir otras abajo, en Categorías.',
    en: 'You can choose others below, under Categories.',
  },
  'importChecks.more': { es: '{count, number} más', en: '{count, number} more' },
  'importChecks.createCategory': { es: 'Crear «{name}»', en: 'Create “{name}”' },
  'importChecks.editedInShop': {
    es: '{count, plural, one {# producto cambió} other {# productos cambiaron}} en la tienda después de exportar. Esos cambios se conservan: solo se aplican las celdas que editaste.',
    en: '{count, plural, one {# product} other {# products}} changed in the shop after the export. Those changes are kept: only the cells that you edited are applied.',
  },
  'importChecks.matches': { es: '¿Son los mismos productos?', en: 'Are they the same products?' },
  'importChecks.conflicts': {
    es: '{count, plural, one {# dato cambió} other {# datos cambiaron}} en la tienda y también en el archivo',
    en: '{count, plural, one {# value} other {# values}} changed both in the shop and in the file',
  },
  'importChecks.conflict': {
    es: 'En la tienda: {shop}. En el archivo: {file}.',
    en: 'In the shop: {shop}. In the file: {file}.',
  },
  'importChecks.overwrite': { es: 'Usar lo que dice el archivo', en: 'Use what the file says' },
  'importChecks.overwriteHint': {
    es: 'Si no lo marcas, se queda lo de la tienda.',
    en: 'Otherwise what the shop has stays.',
  },
  'importChecks.leftBehind': {
    es: '{count, plural, one {# variante de la tienda no viene} other {# variantes de la tienda no vienen}} en el archivo',
    en: '{count, plural, one {# of the shop’s variants is} other {# of the shop’s variants are}} not in the file',
  },
  'importChecks.leftBehindHint': {
    es: '{count, plural, one {Sigue a la venta, salvo que la marques para quitarla} other {Siguen a la venta, salvo las que marques para quitarlas}} con sus existencias.',
    en: '{count, plural, one {It stays on sale, unless you tick it to be removed with its stock} other {They stay on sale, except those that you tick to be removed with their stock}}.',
  },
  'importChecks.removeAll': { es: 'Quitarlas todas', en: 'Remove them all' },
  'importChecks.remove': { es: 'Quitar {product}: {variant}', en: 'Remove {product}: {variant}' },
  'importChecks.restoreDeleted': {
    es: 'Recuperar lo que se borró después de exportar',
    en: 'Bring back what was deleted after the export',
  },
  'importChecks.restoreDeletedHint': {
    es: 'El archivo aún trae {products, plural, =0 {} one {# producto} other {# productos}}{both, select, true { y } other {}}{variants, plural, =0 {} one {# variante} other {# variantes}} que ya no tienes. Si no lo marcas, nada de eso vuelve.',
    en: 'The file still has {products, plural, =0 {} one {# product} other {# products}}{both, select, true { and } other {}}{variants, plural, =0 {} one {# variant} other {# variants}} that you no longer have. Unless you tick this, none of that comes back.',
  },
  'importChecks.moveCategories': {
    es: 'Mover {count, plural, one {# producto} other {# productos}} a la categoría del archivo',
    en: 'Move {count, plural, one {# product} other {# products}} to the file’s category',
  },
  'importChecks.moveCategoriesHint': {
    es: '{count, plural, one {En tu tienda está en otra, y ahí se queda} other {En tu tienda están en otra, y ahí se quedan}} si no lo marcas.',
    en: '{count, plural, one {It is in another in your shop, and stays} other {They are in another in your shop, and stay}} there unless you tick this.',
  },
  'importChecks.otherStock': {
    es: 'El archivo da otras existencias para {count, plural, one {# variante} other {# variantes}}.',
    en: 'The file gives other stock for {count, plural, one {# variant} other {# variants}}.',
  },
  'importChecks.nothingChosen': {
    es: 'Así no cambiaría nada. Marca arriba lo que quieras tomar del archivo.',
    en: 'As it is, nothing would change. Tick above what you want to take from the file.',
  },
  'importChecks.markNew': { es: 'Son novedades', en: 'They are new arrivals' },
  'importChecks.markNewHint': {
    es: 'Los productos que se agreguen llevarán la etiqueta «Nuevo».',
    en: 'The products that are added will have the “New” badge.',
  },
  'importChecks.untracked': { es: 'sin límite', en: 'no limit' },
  'importChecks.isHidden': { es: 'Oculto', en: 'Hidden' },
  'importChecks.isUnlimited': { es: 'Sin límite', en: 'No limit' },
  'importChecks.field.options': { es: 'Opciones', en: 'Options' },
  'importChecks.field.optionValues': { es: 'Variante', en: 'Variant' },
  'importChecks.field.variant': { es: 'Variante', en: 'Variant' },
  'importChecks.field.sale': { es: 'Oferta', en: 'Sale' },
  'importChecks.timedSales': {
    es: '{count, plural, one {# producto tiene} other {# productos tienen}} una oferta con fechas. Se guarda el precio normal, y la oferta queda en Descuentos: empieza y termina sola.',
    en: '{count, plural, one {# product has} other {# products have}} a sale with dates. The regular price is stored, and the sale goes to Discounts, where it starts and ends by itself.',
  },
}
