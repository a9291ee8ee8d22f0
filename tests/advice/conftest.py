import advising
import pytest

import htr_core


@pytest.fixture(scope="session")
def analysis():
    return htr_core.analyze(advising.TEXTS)


@pytest.fixture
def ontology():
    return advising.ontology()
