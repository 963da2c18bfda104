import { variantFieldMessages } from './variant-fields'

export const adminProductFormMessages = {
  ...variantFieldMessages,
  'productForm.addMissing': {
    es: 'Agregar las combinaciones que faltan',
    en: 'Add the missing combinations',
  },
  'productForm.addPhotos': { es: 'Agregar fotos', en: 'Add photos' },
  'productForm.addPhotosHint': {
    es: 'Tómalas, elígelas o arrástralas aquí',
    en: 'Take, choose or drop them here',
  },
  'productForm.addTitle': { es: 'Agregar producto nuevo', en: 'Add New Product' },
  'productForm.addValue': { es: 'Agregar', en: 'Add' },
  'productForm.anyColor': { es: 'Sin color', en: 'No color' },
  'productForm.confirmDiscard': { es: '¿Descartar los cambios?', en: 'Discard your changes?' },
  'productForm.confirmDiscardHint': {
    es: 'Lo que cambiaste en este producto aún no se guarda.',
    en: 'What you changed in this product has not been saved.',
  },
  'productForm.conflict.hint': {
    es: 'Lo que escribiste sigue aquí, junto con sus cambios. Si guardas, lo tuyo reemplaza lo suyo solo donde cambiaron lo mismo.',
    en: 'What you typed is still here, along with their changes. If you save, yours replaces theirs only where you both changed the same thing.',
  },
  'productForm.conflict.no': { es: 'No', en: 'No' },
  'productForm.conflict.photos': {
    es: '{count, plural, =0 {se quitaron} other {cambiaron; ahora hay #}}',
    en: '{count, plural, =0 {removed} other {changed; now #}}',
  },
  'productForm.conflict.removed': { es: 'se quitó', en: 'removed' },
  'productForm.conflict.save': { es: 'Guardar lo mío', en: 'Save mine' },
  'productForm.conflict.yes': { es: 'Sí', en: 'Yes' },
  'productForm.copied': { es: 'Producto duplicado', en: 'Product duplicated' },
  'productForm.cover': { es: 'Portada', en: 'Cover' },
  'productForm.description.en': { es: 'Descripción en inglés', en: 'Description in English' },
  'productForm.description.es': { es: 'Descripción en español', en: 'Description in Spanish' },
  'productForm.discard': { es: 'Descartar', en: 'Discard' },
  'productForm.editTitle': { es: 'Editar producto', en: 'Edit Product' },
  'productForm.tags': { es: 'Etiquetas', en: 'Tags' },
  'productForm.tags.count': {
    es: '{count, plural, one {# etiqueta} other {# etiquetas}}',
    en: '{count, plural, one {# tag} other {# tags}}',
  },
  'productForm.tags.remove': { es: 'Quitar la etiqueta {tag}', en: 'Remove the tag {tag}' },
  'productForm.tags.selected': {
    es: '{tag}. Presiona Suprimir para quitarla.',
    en: '{tag}. Press Delete to remove it.',
  },
  'productForm.tagsHint': {
    es: 'Sepáralas con comas. No se ven en la tienda, pero el buscador encuentra el producto con ellas.',
    en: 'Separate them with commas. The shop doesn’t show them, but its search finds the product by them.',
  },
  'productForm.featured': { es: 'Destacado', en: 'Featured' },
  'productForm.featuredHint': {
    es: 'Aparece en la página de inicio.',
    en: 'Appears on the home page.',
  },
  'productForm.formatting.lost': {
    es: 'Lo que cambiaste tenía formato (negritas, listas, títulos o enlaces) y se guardará como texto simple. Los demás párrafos lo conservan.',
    en: 'What you changed had formatting (bold, lists, headings or links) and will be saved as plain text. The other paragraphs keep theirs.',
  },
  'productForm.formatting.restore': {
    es: 'Restaurar la descripción',
    en: 'Restore the description',
  },
  'productForm.keepEditing': { es: 'Seguir editando', en: 'Keep editing' },
  'productForm.loadFailed': { es: 'No se pudo abrir el producto', en: 'Failed to load product' },
  'productForm.more': { es: 'Más', en: 'More' },
  'productForm.name.en': { es: 'Nombre en inglés', en: 'Name in English' },
  'productForm.name.es': { es: 'Nombre en español', en: 'Name in Spanish' },
  'productForm.valueExists': {
    es: 'Se confundiría con «{name}», que ya existe. Elige ese o usa otro nombre.',
    en: 'It would be taken for “{name}”, which already exists. Choose that one, or use another name.',
  },
  'productForm.nameNeeded': {
    es: 'Escribe el nombre en al menos un idioma.',
    en: 'Enter the name in at least one language.',
  },
  'productForm.newOption': { es: 'Otra opción', en: 'New option' },
  'productForm.newValue': {
    es: '{kind, select, size {Otra talla} color {Otro color} other {Otro valor}}',
    en: '{kind, select, size {New size} color {New color} other {New value}}',
  },
  'productForm.notAPhoto': {
    es: '«{name}» no es una foto. Usa JPEG, PNG, WebP o HEIC.',
    en: '“{name}” is not a photo. Use JPEG, PNG, WebP or HEIC.',
  },
  'productForm.oneLanguage': {
    es: 'Lo que falte en un idioma se muestra en el otro.',
    en: 'What one language lacks shows in the other.',
  },
  'productForm.option.en': { es: 'Opción en inglés', en: 'Option in English' },
  'productForm.option.es': { es: 'Opción en español', en: 'Option in Spanish' },
  'productForm.optionHint': {
    es: 'Por ejemplo, aroma o material.',
    en: 'For example, scent or material.',
  },
  'productForm.photo': { es: 'Foto {number}', en: 'Photo {number}' },
  'productForm.photoColor': { es: 'Color de la foto {number}', en: 'Color of photo {number}' },
  'productForm.photoEarlier': {
    es: 'Mover antes la foto {number}',
    en: 'Move photo {number} earlier',
  },
  'productForm.photoLater': {
    es: 'Mover después la foto {number}',
    en: 'Move photo {number} later',
  },
  'productForm.photoTooLarge': {
    es: '«{name}» pesa más de {megabytes} MB.',
    en: '“{name}” is larger than {megabytes} MB.',
  },
  'productForm.photos': { es: 'Fotos', en: 'Photos' },
  'productForm.priceAndStock': { es: 'Precio y existencias', en: 'Price and stock' },
  'productForm.removePhoto': { es: 'Quitar la foto {number}', en: 'Remove photo {number}' },
  'productForm.removeVariant': { es: 'Quitar {name}', en: 'Remove {name}' },
  'productForm.saveAnyway': { es: 'Guardar así', en: 'Save anyway' },
  'productForm.saveFailed': { es: 'No se pudo guardar', en: 'Save failed' },
  'productForm.saveFailedHint': {
    es: 'Hubo un problema al guardar el producto: {reason}',
    en: 'There was a problem saving the product: {reason}',
  },
  'productForm.searchValues': { es: 'Buscar en {option}', en: 'Search in {option}' },
  'productForm.searchValues.more': {
    es: 'Hay {count, number} más. Escribe el nombre para encontrar el que buscas.',
    en: '{count, number} more. Type a name to find the one you want.',
  },
  'productForm.searchValues.none': {
    es: 'Nada coincide con «{text}».',
    en: 'Nothing matches “{text}”.',
  },
  'productForm.showOptions': { es: 'Tallas y colores', en: 'Sizes and colors' },
  'productForm.staleStock': {
    es: 'Mientras editabas, las existencias cambiaron a {count, number}. Revisa tu cantidad y guarda de nuevo.',
    en: 'While you were editing, the stock changed to {count, number}. Check your count and save again.',
  },
  'productForm.staleUntracked': {
    es: 'Mientras editabas, se dejaron de contar las existencias. Guarda de nuevo para usar tu cantidad.',
    en: 'While you were editing, stock tracking was turned off. Save again to use your count.',
  },
  'productForm.swatch': { es: 'Muestra', en: 'Swatch' },
  'productForm.tooManyVariants': {
    es: 'Un producto admite hasta {limit} combinaciones.',
    en: 'A product can have up to {limit} combinations.',
  },
  'productForm.track': { es: 'Llevar la cuenta de las existencias', en: 'Track stock' },
  'productForm.unconfirmedHint': {
    es: 'Puede que un intento anterior sí se haya guardado. Búscalo en la lista antes de repetirlo.',
    en: 'An earlier try may have been saved. Look for it in the list before doing it again.',
  },
  'productForm.unpriced': { es: '¿Guardar sin precio?', en: 'Save without a price?' },
  'productForm.unpriced.hint': {
    es: 'Lo que no tiene precio aparece agotado en la tienda y no se puede vender.',
    en: 'What has no price shows as sold out in the store, and can’t be sold.',
  },
  'productForm.unpriced.variants': {
    es: 'Lo que no tiene precio aparece agotado en la tienda y no se puede vender: {names}.',
    en: 'What has no price shows as sold out in the store, and can’t be sold: {names}.',
  },
  'productForm.uploadFailed': { es: 'No se pudo subir la foto', en: 'Image upload failed' },
  'productForm.uploading': { es: 'Subiendo fotos…', en: 'Uploading photos…' },
  'productForm.value.en': { es: '{option} en inglés', en: '{option} in English' },
  'productForm.value.es': { es: '{option} en español', en: '{option} in Spanish' },
  'productForm.visible': { es: 'Visible en la tienda', en: 'Visible in the store' },
  'productForm.visibleHint': {
    es: 'Si lo ocultas, nadie puede verlo ni pedirlo.',
    en: 'When hidden, shoppers can’t see or order it.',
  },
  'productForm.willDelete': {
    es: 'Al guardar se eliminará, con sus existencias: {names}.',
    en: 'Saving will delete, with their stock: {names}.',
  },
  'productForm.writeOff': { es: '¿Dar de baja sus piezas?', en: 'Write off their units?' },
  'photoLink.label': { es: 'Enlace de la foto', en: 'Photo URL' },
  'photoLink.notALink': {
    es: 'Pega un enlace que empiece con https:// o http://.',
    en: 'Paste a link that starts with https:// or http://.',
  },
  'photoLink.notAPhoto': {
    es: 'Ese enlace no es de una foto. Copia la dirección de la imagen, no la de la página.',
    en: 'That link is not a photo. Copy the address of the image, not of the page.',
  },
  'photoLink.open': { es: 'Agregar una foto desde un enlace', en: 'Add a photo by URL' },
  'photoLink.private': {
    es: 'Ese enlace lleva a una red privada. Usa uno público o sube el archivo.',
    en: 'That link leads to a private network. Use a public one, or upload the file.',
  },
  'photoLink.tooLarge': {
    es: 'Esa foto pesa demasiado. Usa una más ligera.',
    en: 'That photo is too large. Use a smaller one.',
  },
  'photoLink.tooSlow': {
    es: 'Ese sitio tardó demasiado. Vuelve a intentar o sube el archivo.',
    en: 'That site took too long. Try again, or upload the file.',
  },
  'photoLink.unreachable': {
    es: 'No se pudo descargar la foto. Revisa el enlace.',
    en: 'The photo could not be downloaded. Check the link.',
  },
} as const
