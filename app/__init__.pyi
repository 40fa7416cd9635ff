from .api.dims import dims as dims
from .readers.load import load as load
from .spec.concept_class import ConceptClass as ConceptClass
from .spec.errors import InputError as InputError
from .spec.errors import LittlestoneError as LittlestoneError
