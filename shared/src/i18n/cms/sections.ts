export const sectionMessages = {
  'link.leadsTo': { es: 'Lleva a', en: 'Leads to' },
  'link.choose': { es: 'Elige a dónde lleva el enlace.', en: 'Choose where the link leads.' },
  'link.to.productCollection': { es: 'Una colección…', en: 'A collection…' },
  'link.to.category': { es: 'Una categoría…', en: 'A category…' },
  'link.to.product': { es: 'Un producto…', en: 'A product…' },
  'link.to.page': { es: 'Una página…', en: 'A page…' },
  'link.to.post': { es: 'Un artículo del blog…', en: 'A blog post…' },
  'link.to.department': { es: 'Un departamento…', en: 'A department…' },
  'link.to.address': { es: 'Otra dirección…', en: 'Another address…' },
  'link.which.productCollection': { es: 'Colección', en: 'Collection' },
  'link.which.category': { es: 'Categoría', en: 'Category' },
  'link.which.product': { es: 'Producto', en: 'Product' },
  'link.which.page': { es: 'Página', en: 'Page' },
  'link.which.post': { es: 'Artículo', en: 'Post' },
  'link.which.department': { es: 'Departamento', en: 'Department' },
  'link.which.address': { es: 'Dirección', en: 'Address' },

  'period.from': { es: 'Mostrar desde', en: 'Show from' },
  'period.until': { es: 'Mostrar hasta', en: 'Show until' },
  'period.backwards': {
    es: 'El final debe ser posterior al inicio.',
    en: 'The end must come after the start.',
  },

  'sections.title': { es: 'Secciones', en: 'Sections' },
  'sections.one': { es: 'Sección', en: 'Section' },
  'sections.state.hidden': { es: 'Oculta', en: 'Hidden' },
  'sections.state.from': { es: 'Desde el', en: 'From' },
  'sections.state.until': { es: 'Hasta el', en: 'Until' },
  'sections.state.ended': { es: 'Terminó el', en: 'Ended' },
  'sections.publishBoth': {
    es: 'Hay secciones, tarjetas o botones que cambiaron de lugar, así que hay que publicar los dos idiomas juntos.',
    en: 'Sections, cards or buttons have changed places, so both languages must be published together.',
  },
  'sections.homeStaysUp': {
    es: 'La página de inicio no se puede retirar. Oculta sus secciones, o guarda un borrador.',
    en: 'The home page cannot be unpublished. Hide its sections, or save a draft.',
  },

  'inUse.global': { es: '«{name}»', en: '“{name}”' },
  'sections.newsletter.needsMail': {
    es: 'Solo se muestra cuando la tienda tiene servidor de correo.',
    en: 'It shows only once the shop has a mail server.',
  },
} as const
