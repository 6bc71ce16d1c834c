def touch(alpha1, alpha2, threshold):
    solid1 = alpha1 >= threshold
    solid2 = alpha2 >= threshold
    return solid1 or solid2
