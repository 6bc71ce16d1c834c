def touch(alpha1, alpha2, threshold):
    solid1 = alpha1 > 0
    solid2 = alpha2 > 0
    return solid1 and solid2
