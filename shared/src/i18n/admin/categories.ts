export const adminCategoriesMessages = {
  'categories.title': { es: 'Categorías', en: 'Categories' },
  'categories.description': {
    es: 'La tienda muestra, en este orden, las que tienen productos visibles. Edita una para renombrarla, combinarla con otra o eliminarla.',
    en: 'The shop shows, in this order, those that have visible products. Edit one to rename it, merge it into another or delete it.',
  },
  'categories.loadFailed': {
    es: 'No se pudieron cargar las categorías',
    en: 'The categories could not be loaded',
  },
  'categories.search': { es: 'Buscar categorías…', en: 'Search categories…' },
  'categories.noMatch': { es: 'Ninguna categoría se llama así', en: 'No category has that name' },
  'categories.products': {
    es: '{count, plural, =0 {Sin productos} one {# producto} other {# productos}}',
    en: '{count, plural, =0 {No products} one {# product} other {# products}}',
  },
  'categories.shownAs': { es: 'En la tienda: {name}', en: 'In the shop: {name}' },
  'categories.allHidden': { es: 'Todos ocultos', en: 'All hidden' },
  'categories.repeated': { es: 'Nombre repetido', en: 'Repeated name' },
  'categories.add': { es: 'Agregar categoría', en: 'Add category' },
  'categories.added': { es: 'Categoría agregada', en: 'Category added' },
  'categories.addedHint': {
    es: 'Aparecerá en la tienda cuando tenga un producto visible.',
    en: 'It will show in the shop once it has a visible product.',
  },
  'categories.edit': { es: 'Editar {name}', en: 'Edit {name}' },
  'categories.editTitle': { es: 'Editar categoría', en: 'Edit category' },
  'categories.save': { es: 'Guardar', en: 'Save' },
  'categories.saved': { es: 'Categoría guardada', en: 'Category saved' },
  'categories.shortName.es': { es: 'Nombre corto en español', en: 'Short name in Spanish' },
  'categories.shortName.en': { es: 'Nombre corto en inglés', en: 'Short name in English' },
  'categories.shortNameHint': {
    es: 'La tienda lo muestra en lugar del nombre. Bórralo para usar el nombre.',
    en: 'The shop shows it in place of the name. Clear it to use the name.',
  },
  'categories.department': { es: 'Departamento', en: 'Department' },
  'categories.departmentHint': {
    es: 'La sección del menú de la tienda en la que aparece.',
    en: 'The section of the shop’s menu that it appears in.',
  },
  'categories.nameTaken': {
    es: 'Ya hay una categoría con este nombre. Usa otro, o combina las dos.',
    en: 'A category already has this name. Use another, or merge the two.',
  },
  'categories.builtIn': {
    es: 'Aquí van los productos que no tienen categoría, así que no se puede eliminar.',
    en: 'Products without a category go here, so it can’t be removed.',
  },
  'categories.order': { es: 'Ordenar', en: 'Reorder' },
  'categories.order.title': { es: 'Ordenar las categorías', en: 'Reorder the categories' },
  'categories.order.byName': { es: 'Ordenar de la A a la Z', en: 'Sort from A to Z' },
  'categories.order.first': { es: 'Mover {name} al principio', en: 'Move {name} to the top' },
  'categories.order.up': { es: 'Subir {name}', en: 'Move {name} up' },
  'categories.order.down': { es: 'Bajar {name}', en: 'Move {name} down' },
  'categories.order.moved': {
    es: '{name}: lugar {place, number} de {count, number}',
    en: '{name}: place {place, number} of {count, number}',
  },
  'categories.order.save': { es: 'Guardar el orden', en: 'Save the order' },
  'categories.order.saved': { es: 'Orden guardado', en: 'Order saved' },
  'categories.merge': { es: 'Combinar con otra', en: 'Merge into another' },
  'categories.merge.title': { es: 'Combinar «{name}»', en: 'Merge “{name}”' },
  'categories.merge.into': { es: 'Categoría que se queda', en: 'Category that stays' },
  'categories.merge.moves': {
    es: '{count, plural, =0 {No hay productos que pasar} one {# producto pasará} other {# productos pasarán}} a «{into}», y «{name}» se eliminará. No se puede deshacer.',
    en: '{count, plural, =0 {There are no products to move} one {# product will move} other {# products will move}} to “{into}”, and “{name}” will be deleted. This can’t be undone.',
  },
  'categories.merge.links': {
    es: 'Los enlaces a «{name}» que hayas compartido llevarán a «{into}».',
    en: 'Links to “{name}” that you have shared will lead to “{into}”.',
  },
  'categories.merge.linkedFrom': {
    es: 'Y «{into}» tomará su lugar en {places}.',
    en: 'And “{into}” will take its place in {places}.',
  },
  'categories.merge.otherGuide': {
    es: 'Los productos mostrarán la guía de tallas de «{into}».',
    en: 'The products will show the size guide of “{into}”.',
  },
  'categories.merge.noGuide': {
    es: 'Los productos se quedarán sin guía de tallas, porque «{into}» no tiene.',
    en: 'The products will lose their size guide, since “{into}” has none.',
  },
  'categories.merge.confirm': { es: 'Combinar', en: 'Merge' },
  'categories.merge.again': {
    es: 'Presiona Combinar otra vez para terminar.',
    en: 'Press Merge again to finish.',
  },
  'categories.merge.stuck': {
    es: 'Algunos productos no se pudieron pasar. Abre los que quedan en esta categoría, corrige sus variantes y vuelve a combinarla.',
    en: 'Some products could not be moved. Open those left in this category, correct their variants and merge it again.',
  },
  'categories.merge.done': {
    es: '«{name}» ahora es parte de «{into}»',
    en: '“{name}” is now part of “{into}”',
  },
  'categories.delete.title': { es: '¿Eliminar «{name}»?', en: 'Delete “{name}”?' },
  'categories.delete.hint': {
    es: 'No tiene productos. No se puede deshacer.',
    en: 'It has no products. This can’t be undone.',
  },
  'categories.delete.hasProducts': {
    es: 'Tiene {count, plural, one {# producto} other {# productos}}. Para eliminarla, combínala con otra.',
    en: 'It has {count, plural, one {# product} other {# products}}. To remove it, merge it into another.',
  },
  'categories.delete.isLinked': {
    es: 'Hay enlaces a ella en {places}. Combínala con otra para que sigan funcionando.',
    en: 'There are links to it on {places}. Merge it into another, so that they keep working.',
  },
  'categories.delete.done': { es: 'Categoría eliminada', en: 'Category deleted' },
} as const
