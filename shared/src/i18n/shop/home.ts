export const homeMessages = {
  'home.shopCollection': { es: 'Ver la colección', en: 'Shop Collection' },
  'home.learnMore': { es: 'Conócenos', en: 'Learn More' },
  'home.learnMoreAbout': { es: ': nuestra historia', en: ' about us' },
  'home.failed': { es: 'No pudimos cargar la tienda', en: 'Failed to load the shop' },
  'home.featured.eyebrow': { es: 'Nuestra selección', en: 'Our picks' },
  'home.featured.title': { es: 'Productos destacados', en: 'Featured Products' },
  'home.featured.departments': { es: 'Departamento', en: 'Department' },
  'home.featured.empty': { es: 'Aún no hay productos destacados', en: 'No featured products yet' },
  'home.featured.emptyHint': {
    es: '¿Es tu tienda? Marca tus favoritos con una estrella y aparecerán aquí.',
    en: 'Is this your shop? Star your favorites and they will show here.',
  },
  'home.featured.emptyDepartment': {
    es: 'Por ahora no hay destacados en este departamento',
    en: 'Nothing is featured in this department for now',
  },
  'home.featured.manage': { es: 'Administrar productos', en: 'Manage products' },
  'home.featured.viewAll': { es: 'Ver todos los productos', en: 'View All Products' },
  'home.seasonal.eyebrow': { es: 'De temporada', en: 'This season' },
  'home.seasonal.explore': { es: 'Explorar la colección', en: 'Explore Collection' },
} as const
