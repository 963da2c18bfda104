export const adminCollectionsMessages = {
  'collections.title': { es: 'Colecciones', en: 'Collections' },
  'collections.one': { es: 'Colección', en: 'Collection' },
  'collections.text': { es: 'Texto', en: 'Text' },
  'collections.chosen': { es: 'Productos elegidos a mano', en: 'Products chosen by hand' },
  'collections.tags.hint': {
    es: 'Todo producto que tenga alguna de estas etiquetas entra solo, después de los elegidos a mano.',
    en: 'Any product with one of these tags joins by itself, after those chosen by hand.',
  },
  'collections.address.invalid': {
    es: 'Usa letras o números, como dia-de-las-madres.',
    en: 'Use letters or numbers, as in mothers-day.',
  },
  'collections.address.taken': {
    es: 'Una colección ya tiene ese enlace. Escribe otro.',
    en: 'A collection already has that link. Type another.',
  },
  'collections.address.ofCategory': {
    es: 'Una categoría ya tiene ese enlace. Escribe otro.',
    en: 'A category already has that link. Type another.',
  },
  'collections.unknownProduct': {
    es: 'Ningún producto tiene el id «{id}». Usa los ids que da /api/products.',
    en: 'No product has the id “{id}”. Use the ids that /api/products gives.',
  },
  'collections.intro': {
    es: 'Reúne productos para una temporada o un tema. Un producto puede estar en varias, y conserva su categoría.',
    en: 'Gather products for a season or a theme. A product can be in several, and keeps its category.',
  },
  'collections.named': { es: 'Colección: {name}', en: 'Collection: {name}' },
  'collections.loadFailed': {
    es: 'No se pudieron cargar las colecciones',
    en: 'The collections could not be loaded',
  },
  'collections.openFailed': {
    es: 'No se pudo cargar la colección',
    en: 'The collection could not be loaded',
  },
  'collections.search': { es: 'Buscar colecciones…', en: 'Search collections…' },
  'collections.noMatch': {
    es: 'Ninguna colección se llama así',
    en: 'No collection has that name',
  },
  'collections.none': { es: 'Aún no hay colecciones', en: 'No collections yet' },
  'collections.noneHint': {
    es: 'Empieza con una como «Día de las Madres». La tienda la muestra en cuanto tiene un producto visible.',
    en: 'Start with one like “Mother’s Day”. The shop shows it as soon as it has a visible product.',
  },
  'collections.byTags': { es: 'Etiquetas: {tags}', en: 'Tags: {tags}' },
  'collections.view': { es: 'Ver en la tienda', en: 'View in the shop' },
  'collections.add': { es: 'Agregar colección', en: 'Add collection' },
  'collections.edit': { es: 'Editar colección', en: 'Edit collection' },
  'collections.save': { es: 'Guardar colección', en: 'Save collection' },
  'collections.saved': { es: 'Colección guardada', en: 'Collection saved' },
  'collections.saveFailed': {
    es: 'No se pudo guardar la colección',
    en: 'The collection could not be saved',
  },
  'collections.chosenCount': {
    es: '{count, plural, =0 {Ninguno elegido} one {# elegido} other {#, en este orden}}',
    en: '{count, plural, =0 {None chosen} one {# chosen} other {#, in this order}}',
  },
  'collections.findChosen': { es: 'Buscar entre los elegidos…', en: 'Search the chosen ones…' },
  'collections.takeOut': { es: 'Sacar {name}', en: 'Take out {name}' },
  'collections.showMore': {
    es: 'Ver más (faltan {count, number})',
    en: 'Show more ({count, number} left)',
  },
  'collections.pick': { es: 'Elegir productos', en: 'Choose products' },
  'collections.pick.done': { es: 'Listo', en: 'Done' },
  'collections.pick.previous': { es: 'Anteriores', en: 'Previous' },
  'collections.pick.next': { es: 'Siguientes', en: 'Next' },
  'collections.pick.page': {
    es: '{page, number} de {pages, number}',
    en: '{page, number} of {pages, number}',
  },
  'collections.tagged': {
    es: '{count, plural, =0 {Ningún producto tiene} one {# producto tiene} other {# productos tienen}} {tags, plural, one {esta etiqueta} other {alguna de estas etiquetas}}.',
    en: '{count, plural, =0 {No product has} one {# product has} other {# products have}} {tags, plural, one {this tag} other {one of these tags}}.',
  },
  'collections.look': { es: 'Foto y texto', en: 'Picture and text' },
  'collections.text.es': { es: 'Texto en español', en: 'Text in Spanish' },
  'collections.text.en': { es: 'Texto en inglés', en: 'Text in English' },
  'collections.picture': { es: 'Foto', en: 'Picture' },
  'collections.picture.add': { es: 'Agregar una foto', en: 'Add a picture' },
  'collections.picture.change': { es: 'Cambiar la foto', en: 'Change the picture' },
  'collections.picture.remove': { es: 'Quitar la foto', en: 'Remove the picture' },
  'collections.picture.hint': {
    es: 'Mejor horizontal. Sin foto, su tarjeta muestra la del primer producto.',
    en: 'A wide one is best. Without one, its card shows its first product’s.',
  },
  'collections.conflict.products': {
    es: 'cambiaron; ahora hay {count, number}',
    en: 'changed; now {count, number}',
  },
  'collections.conflict.picture': { es: 'cambió', en: 'changed' },
  'collections.delete': { es: '¿Eliminar «{name}»?', en: 'Delete “{name}”?' },
  'collections.delete.hint': {
    es: 'Su página dejará de existir. Sus productos siguen en la tienda. No se puede deshacer.',
    en: 'Its page will be gone. Its products stay in the shop. This can’t be undone.',
  },
  'collections.deleted': { es: 'Colección eliminada', en: 'Collection deleted' },
  'collections.inUse': { es: '«{name}» está en uso', en: '“{name}” is in use' },
  'collections.inUse.hint': {
    es: 'Aparece en {places}. Para eliminarla, primero hay que quitarla de ahí.',
    en: 'It appears in {places}. To delete it, it must first be taken out of there.',
  },
  'inUse.product-collections': { es: 'la colección «{name}»', en: 'the collection “{name}”' },
} as const
