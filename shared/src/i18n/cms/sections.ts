export const sectionMessages = {
  'link.leadsTo': { es: 'Lleva a', en: 'Leads to' },
  'link.choose': { es: 'Elige a dónde lleva el enlace.', en: 'Choose where the link leads.' },
  'link.to.collection': { es: 'Una colección…', en: 'A collection…' },
  'link.to.category': { es: 'Una categoría…', en: 'A category…' },
  'link.to.product': { es: 'Un producto…', en: 'A product…' },
  'link.to.page': { es: 'Una página…', en: 'A page…' },
  'link.to.post': { es: 'Un artículo del blog…', en: 'A blog post…' },
  'link.to.department': { es: 'Un departamento…', en: 'A department…' },
  'link.to.address': { es: 'Otra dirección…', en: 'Another address…' },
  'link.which.collection': { es: 'Colección', en: 'Collection' },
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

  'inUse.global': { es: '«{name}»', en: '“{name}”' },
} as const
